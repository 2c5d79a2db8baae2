<!-- @component A run's scores as a heat map. -->
<script lang="ts">
  import { INDEX_NAMES } from '#core/intelligibility/options.ts';
  import { cellOf, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { decimal, percent } from '#core/text/numbers.ts';
  import { describeCell, interval, type Direction, type CellField } from './explanations.ts';
  import Matrix, { type MatrixCell } from './Matrix.svelte';

  interface Props {
    run: IntelligibilityRun & { staleCells?: string[] };
    measure?: CellField;
    large?: boolean;
    /** Names the index first in each label, for a matrix that stands beside another. */
    named?: boolean;
    selected?: Direction | undefined;
    onopen: (direction: Direction) => unknown;
  }

  let { run, measure = 'score', named = false, ...rest }: Props = $props();

  const index = $derived(INDEX_NAMES[run.options.index]);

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

<Matrix
  label="{named ? index : 'Scores'} by speaker and listener"
  prefix={named ? `${index}, ` : ''}
  languages={run.languages}
  {cellAt}
  {...rest}
/>
