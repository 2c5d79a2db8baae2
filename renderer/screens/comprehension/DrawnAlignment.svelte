<!-- @component Two words letter under letter, with each column's cost and, given the readings, its surprisal. -->
<script lang="ts">
  import type { LetterUncertainty } from '#core/comprehension/distance/adaptation.ts';
  import type { Alignment, Step } from '#core/comprehension/distance/aligner.ts';
  import { decimal } from '#core/text/numbers.ts';

  let { alignment, letters }: { alignment: Alignment; letters: LetterUncertainty[] } = $props();

  function bits([foreign, native]: Step) {
    const reading = letters.find(({ letter }) => letter === foreign)?.readings.find(({ letter }) => letter === native);
    return reading && Math.log2(1 / reading.probability);
  }
</script>

<div class="row">
  <table aria-label="Alignment">
    <tbody>
      {#each ['Foreign', 'Reader’s'] as label, side (side)}
        <tr>
          <th scope="row">{label}</th>
          {#each alignment.steps as step, i (i)}
            <td class={['form', { paid: step[2] > 0, free: !step[2] && step[0] !== step[1] }]}>{step[side] || '–'}</td>
          {/each}
        </tr>
      {/each}
      <tr class="muted">
        <th scope="row">Cost</th>
        {#each alignment.steps as step, i (i)}<td>{step[2]}</td>{/each}
      </tr>
      <tr class="muted">
        <th scope="row" class="explained" title="Adaptation surprisal: −log₂ P(reader’s letter | foreign letter)">
          Bits
        </th>
        {#each alignment.steps as step, i (i)}<td>{decimal(bits(step), 1)}</td>{/each}
      </tr>
    </tbody>
  </table>
  <span class="explained" title="The cost over the alignment’s length">
    {Number(alignment.distance.toFixed(3))} / {alignment.steps.length} = <b>{decimal(alignment.normalised)}</b>
  </span>
</div>

<style>
  th,
  td {
    padding: 1px 4px;
    border: 0;
  }
  td {
    min-width: 28px;
    border-left: 2px solid var(--background);
    text-align: center;
  }
  td.form {
    background: var(--panel);
  }
  td.paid {
    background: var(--warning-soft);
  }
  td.free {
    background: var(--good-soft);
  }
</style>
