<script lang="ts">
  import { AMONG_WORDS, BOUNDARY_THRESHOLD, MINING_THRESHOLD, type SearchSource } from '#core/contract/proposals.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { SOURCE_HELP, sourceName } from './labels.ts';

  interface Props {
    sources: SearchSource[];
    onclose: () => void;
    onstart: (run: Promise<unknown>) => unknown;
  }

  let { sources, onclose, onstart }: Props = $props();

  let chosen = $state('0');
  let partial = $state(false);
  let acrossConcepts = $state(false);
  let ignoreExisting = $state(false);
  const source = $derived(sources[Number(chosen)]!);
  const isBoundaries = $derived(source.from === 'boundaries');
  let least = $derived<number | null>(100 * (isBoundaries ? BOUNDARY_THRESHOLD : MINING_THRESHOLD));
  let languages = $derived(source.languages.map(({ id }) => id));
  const isList = $derived(source.from === 'wordlist');

  async function run() {
    const { from, corpus } = source;
    const options = isList ? { partial, acrossConcepts } : from === 'families' ? {} : { threshold: (least ?? 0) / 100 };
    const result = await act('proposals.find', { from, corpus, languages, ignoreExisting, ...options });
    if (!result) return;
    const { proposals, unreadable } = result.value;
    const skipped = unreadable ? ` Left out ${count(unreadable, 'word')} with no sounds to compare.` : '';
    notify(
      `${proposals ? `Found ${count(proposals, 'proposal')}.` : 'Found nothing that is not decided already.'}${skipped}`,
    );
  }
</script>

<Dialog
  title="Find cognates"
  confirm="Find"
  disabled={languages.length < (AMONG_WORDS.includes(source.from) ? 1 : 2)}
  {onclose}
  onconfirm={() => void onstart(run())}
>
  <Choice
    label="Search"
    labelled="above"
    options={sources.map((own, i): [string, string] => [String(i), sourceName(own)])}
    bind:value={chosen}
  />
  <p class="muted">{SOURCE_HELP[source.from]} Nothing that you have decided is changed.</p>
  <div class="row">
    <h3>Languages</h3>
    <button type="button" class="link" onclick={() => (languages = source.languages.map(({ id }) => id))}>All</button>
    <button type="button" class="link" onclick={() => (languages = [])}>None</button>
  </div>
  <div class="languages" role="group" aria-label="Languages">
    {#each source.languages as { id, name } (id)}
      <label class="clipped"><input type="checkbox" value={id} bind:group={languages} />{name}</label>
    {/each}
  </div>
  <h3>Options</h3>
  {#if isList}
    <label title="Morphemes are parted by + in the segments or, in a tone language, by its tones">
      <input type="checkbox" bind:checked={partial} />Partial cognates: group morphemes, not whole words
    </label>
    <label><input type="checkbox" bind:checked={acrossConcepts} />Also join sets across concepts</label>
  {:else if source.from !== 'families'}
    <label title="Lower it to see more proposals, with more mistakes among them">
      Least confidence <input type="number" min="5" max="99" required bind:value={least} /> %
    </label>
  {/if}
  {#if !isBoundaries}
    <label><input type="checkbox" bind:checked={ignoreExisting} />Search as if nothing were linked yet</label>
  {/if}
</Dialog>

<style>
  .languages {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 2px 8px;
    max-height: 150px;
    padding: 2px;
    overflow: auto;
  }
  [type='number'] {
    width: 64px;
  }
</style>
