<!-- @component Proposes a Concepticon set for every concept that has none. Nothing is linked until the user confirms. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { ConceptMapping } from '#core/contract/curation/catalogues.ts';
  import { GLOSS_LANGUAGES, type GlossLanguage } from '#core/curation/index.ts';
  import { CONCEPTICON_CREDIT, type ConceptSet } from '#core/text/concepticon.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Grid from '../../components/Grid.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { shortcutsOf } from '../../state/keys.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import ConcepticonPicker from './ConcepticonPicker.svelte';

  type Row = ConceptMapping['concepts'][number];

  let { onclose }: { onclose: () => void } = $props();

  let language = $state<GlossLanguage>();
  const mapping = query('concepts.map', () => ({ language }));
  /** Those that need a look come first. */
  const rows = $derived(mapping.current?.concepts.toSorted((a, b) => Number(a.sure) - Number(b.sure)) ?? []);
  /** By concept, what the user has chosen; null is no link. */
  const chosen = new SvelteMap<string, ConceptSet | null>();
  let cursor = $state(0);
  let searching = $state.raw<Row>();
  let grid = $state<Grid>();

  const setOf = ({ id, sure, candidates }: Row) => (chosen.has(id) ? chosen.get(id) : sure ? candidates[0] : null);
  const links = $derived(rows.flatMap((row) => (setOf(row) ? { id: row.id, concepticon: setOf(row)!.id } : [])));
  const uses = $derived(Map.groupBy(links, ({ concepticon }) => concepticon));
  const current = $derived(rows[cursor]);

  const toggle = (row: Row) => chosen.set(row.id, setOf(row) ? null : (row.candidates[0] ?? null));

  function choose(row: Row, set: ConceptSet) {
    chosen.set(row.id, set);
    cursor = Math.min(rows.length - 1, rows.indexOf(row) + 1);
    grid?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    const keys = shortcutsOf(event);
    const set = current?.candidates.find((_, i) => keys.includes(String(i + 1)));
    if (!current || (!set && !keys.includes(' '))) return;
    event.preventDefault();
    if (set) choose(current, set);
    else toggle(current);
  }

  async function confirm() {
    const concepts = count(links.length, 'concept');
    if (!(await act('concepts.link', { links }))) return;
    notify(`Linked ${concepts} to Concepticon.`);
    onclose();
  }

  function matchOf(row: Row): string {
    if ((uses.get(setOf(row)?.id ?? '')?.length ?? 0) > 1) return 'used twice';
    return chosen.get(row.id) ? 'your choice' : row.sure ? 'sure' : row.candidates.length ? 'unsure' : 'none';
  }
</script>

<Dialog
  title="Link the concepts to Concepticon"
  width={900}
  confirm="Link {count(links.length, 'concept')}"
  disabled={!links.length}
  changed={chosen.size > 0}
  onconfirm={confirm}
  {onclose}
>
  {#if mapping.error}<p class="error">{mapping.error}</p>
  {:else if !mapping.current}<p class="muted">Looking the concepts up…</p>
  {:else if !rows.length}<p>Every concept is linked already. To change a link, edit the concept.</p>
  {:else}
    <div class="row">
      <Choice
        label="The concepts are named in"
        options={GLOSS_LANGUAGES}
        value={mapping.current.language}
        onchange={(tag) => ((language = tag), (cursor = 0))}
      />
      <span class="muted">Only the ticked concepts are linked. Those that Kinword is unsure of come first.</span>
    </div>
    <div class="frame fill" role="presentation" {onkeydown}>
      <Grid
        bind:this={grid}
        label="Proposed links"
        focused
        count={rows.length}
        columns={[
          { label: 'Link', width: '52px' },
          { label: 'Concept', width: '1fr' },
          { label: 'Match', width: '100px' },
          { label: 'Concepticon', width: '1.2fr' },
          { label: 'Definition', width: '2fr' },
        ]}
        bind:cursor
        onopen={(row) => (searching = rows[row])}
      >
        {#snippet cell(index, column)}
          {const row = $derived(rows[index]!)}
          {const set = $derived(setOf(row) ?? row.candidates[0])}
          {#if column === 0}
            <input
              type="checkbox"
              tabindex="-1"
              aria-label="Link {row.name}"
              disabled={!set}
              checked={Boolean(setOf(row))}
              onchange={() => (toggle(row), grid?.focus())}
            />
          {:else if column === 1}{row.name}
          {:else if column === 2}
            <span class={['badge', { warning: !['sure', 'your choice'].includes(matchOf(row)) }]}>{matchOf(row)}</span>
          {:else if column === 3}<span class={{ muted: !setOf(row) }}>{set?.gloss}</span>
          {:else}<span class="muted" title={set?.definition}>{set?.definition}</span>{/if}
        {/snippet}
      </Grid>
    </div>
    {#if current}
      <div class="candidates" role="group" aria-label="Sets for {current.name}">
        {#each current.candidates as set, i (set.id)}
          <button type="button" class="quiet" title={set.definition} onclick={() => choose(current, set)}>
            <kbd>{i + 1}</kbd>
            {set.gloss} <span class="muted clipped">{set.definition}</span>
          </button>
        {/each}
        <button type="button" class="quiet" onclick={() => (searching = current)}>
          <kbd>Enter</kbd> Search for another set…
        </button>
      </div>
    {/if}
    <p class="muted">Space ticks or unticks a concept. From {CONCEPTICON_CREDIT}.</p>
  {/if}
</Dialog>

{#each searching ? [searching] : [] as row (row.id)}
  <ConcepticonPicker name={row.name} onpick={choose.bind(null, row)} onclose={() => (searching = undefined)} />
{/each}

<style>
  .frame {
    flex: none;
    height: 272px;
    border: 1px solid var(--border);
  }
  .candidates {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 162px;
  }
  .candidates button {
    justify-content: start;
    white-space: nowrap;
  }
</style>
