<!-- @component A run's scores as a heat map. -->
<script lang="ts">
  import { cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { decimal, percent } from '#core/text/numbers.ts';
  import { describeCell, interval, type Direction, type CellField } from './explanations.ts';
  import Matrix, { type MatrixCell } from './Matrix.svelte';

  interface Props {
    run: IntelligibilityRun & { staleCells?: string[] };
    measure?: CellField;
    large?: boolean;
    selected?: Direction | undefined;
    onopen: (direction: Direction) => unknown;
  }

  let { run, measure = 'score', ...rest }: Props = $props();

  function cellAt({ speaker, listener }: Direction): MatrixCell | undefined {
    const cell = cellOf(run, speaker, listener);
    if (!cell) return undefined;
    return {
      value: cell[measure],
      text: measure === 'coverage' ? percent(cell.coverage) : decimal(cell[measure], 3),
      details: measure === 'score' ? [interval(cell.low, cell.high), `${percent(cell.coverage)} covered`] : [],
      help: describeCell(run, cell),
      stale: run.staleCells?.includes(cell.fingerprint),
    };
  }
</script>

<Matrix label="Scores by speaker and listener" languages={run.languages} {cellAt} {...rest} />
