<!-- @component Edits a language pair's cost table: three general costs, and the pairs of letters that differ from them. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { costRows } from '#core/comprehension/distance/cost-file.ts';
  import { COST_PRESETS, MAX_COST, pricer, type CostTable } from '#core/comprehension/distance/costs.ts';
  import { pairLabel } from '#core/comprehension/stimuli/stimulus.ts';
  import Dialog from '../../components/Dialog.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';

  let { pair, costs, onclose }: { pair: string; costs: CostTable; onclose: () => void } = $props();

  const GENERAL = { gap: 'A gap', within: 'Vowel for vowel, consonant for consonant', across: 'Vowel for consonant' };
  const PRESETS = { classes: 'Vowels with vowels', plain: 'Plain Levenshtein', 'pl-cs': 'Polish → Czech' };

  /** A full matrix mostly repeats the general costs, so only the rest is listed. */
  function exceptions(table: CostTable): CostTable {
    const usual = pricer({ ...table, pairs: [] }, pair.split(':') as [string, string]);
    return structuredClone({ ...table, pairs: table.pairs.filter(([a, b, cost]) => usual(a, b) !== cost) });
  }

  let draft = $state(untrack(() => exceptions(costs)));
  const letter = (text: string) => text.trim().toLowerCase().normalize('NFC');
  const table = $derived({
    ...draft,
    pairs: draft.pairs
      .map(([a, b, cost]): CostTable['pairs'][0] => [letter(a), letter(b), cost])
      .filter(([a, b]) => a && b),
  });

  async function load() {
    const files = handlesOf(await pickFiles('Open a cost table', ['xlsx', 'csv', 'tsv', 'txt']));
    if (files.length && (await act('distance.configure', { pair, files }))) onclose();
  }
</script>

<Dialog
  title="Costs for {pairLabel(pair)}"
  width={600}
  confirm="Save"
  onconfirm={async () => (await act('distance.configure', { pair, costs: table })) && onclose()}
  {onclose}
>
  <div class="row">
    <span class="muted">Start from</span>
    {#each Object.keys(PRESETS) as (keyof typeof PRESETS)[] as name (name)}
      <button type="button" onclick={() => (draft = exceptions(COST_PRESETS[name]))}>{PRESETS[name]}</button>
    {/each}
    <button type="button" onclick={load}>A file…</button>
  </div>
  {#each Object.keys(GENERAL) as (keyof typeof GENERAL)[] as name (name)}
    <label>
      <input type="number" min="0" max={MAX_COST} step="any" required bind:value={draft[name]} />
      {GENERAL[name]}
    </label>
  {/each}
  <h3>Pairs with a cost of their own</h3>
  <div class="fields">
    {#each draft.pairs as row, i (i)}
      <div class="row">
        <input class="form" aria-label="Foreign letter {i + 1}" maxlength="20" bind:value={row[0]} /> as
        <input class="form" aria-label="Reader’s letter {i + 1}" maxlength="20" bind:value={row[1]} /> costs
        <input type="number" aria-label="Cost {i + 1}" min="0" max={MAX_COST} step="any" required bind:value={row[2]} />
        <button type="button" class="quiet" aria-label="Remove pair {i + 1}" onclick={() => draft.pairs.splice(i, 1)}>
          <X />
        </button>
      </div>
    {/each}
  </div>
  <div class="row">
    <button type="button" onclick={() => draft.pairs.push(['', '', 0])}>Add a pair</button>
    <span class="spacer"></span>
    <TableExport label="Costs" rows={() => costRows(table)} />
  </div>
</Dialog>

<style>
  input {
    width: 42px;
  }
  input[type='number'] {
    width: 64px;
  }
</style>
