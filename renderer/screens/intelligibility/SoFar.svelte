<!-- @component The scores while an encoder is still reading. -->
<script lang="ts">
  import type { ScoresSoFar } from '#core/contract/intelligibility.ts';
  import { decimal } from '#core/text/numbers.ts';
  import type { Direction } from './explanations.ts';
  import Matrix, { type MatrixCell } from './Matrix.svelte';

  let { languages, scores }: ScoresSoFar = $props();

  function cellAt({ speaker, listener }: Direction): MatrixCell | undefined {
    const cell = scores.find((own) => own.speaker === speaker && own.listener === listener);
    return (
      cell && {
        value: cell.score,
        text: decimal(cell.score, 3),
        details: ['so far'],
        help: 'This score will still change.',
      }
    );
  }
</script>

<div class="scroll stack padded">
  <p class="notice">
    These scores are provisional, and are not saved. The encoder reads the most frequent words first, and those that it
    has yet to read count as the median so far.
  </p>
  <div>
    <Matrix label="Provisional scores by speaker and listener" large {languages} {cellAt} onopen={() => undefined} />
  </div>
</div>
