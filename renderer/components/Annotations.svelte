<!-- @component The note, tags, sources and unknown columns of a word or a set. -->
<script lang="ts">
  import { splitList } from '#core/formats/table/cells.ts';
  import type { CognateSet, Word } from '#core/lexicon/records.ts';
  import { fold } from '#core/text/normalise.ts';
  import { update } from '../state/editing.ts';
  import { query } from '../state/engine.svelte.ts';
  import { optimistic } from '../state/freshness.svelte.ts';
  import Picker from './Picker.svelte';
  import TextField from './TextField.svelte';

  let { table, record }: { table: 'word' | 'cognateSet'; record: Word | CognateSet } = $props();

  let citing = $state(false);
  let search = $state('');
  const sources = query('sources.list', () => (citing ? {} : null));
  const matches = $derived(
    sources.value?.filter(({ key, citation }) => fold(`${key} ${citation}`).includes(fold(search))).slice(0, 50) ?? [],
  );
  const save = (values: Partial<Pick<Word, 'note' | 'tags' | 'sources'>>) => update(table, record.id, values);
  const cited = optimistic(() => record.sources);
  const cite = (keys: string[]) => cited.set(keys, save({ sources: keys }));
</script>

<TextField label="Note" multiline value={record.note} onsave={(note) => save({ note })} />
<div class="fields">
  <TextField
    label="Tags"
    placeholder="one; another"
    value={record.tags.join('; ')}
    onsave={(text) => save({ tags: splitList(text) })}
  />
  <div class="sources">
    <TextField
      label="Sources"
      placeholder="key[page]"
      value={cited.value.join('; ')}
      onsave={(text) => cite(splitList(text))}
    />
    <button class="link" onclick={() => (citing = true)}>Cite…</button>
  </div>
</div>
{#if Object.keys(record.extra).length}
  <details>
    <summary>Other columns of the imported file</summary>
    {#each Object.entries(record.extra) as [name, value] (name)}<p><span class="muted">{name}:</span> {value}</p>{/each}
  </details>
{/if}
{#if citing}
  <Picker
    title="Cite a source (import BibTeX on the Data screen)"
    bind:search
    items={matches}
    loading={sources.loading}
    onpick={({ key }) => cite([...cited.value, key])}
    onclose={() => (citing = false)}
  >
    {#snippet item({ key, citation })}{key} <span class="muted">{citation}</span>{/snippet}
  </Picker>
{/if}

<style>
  .sources {
    position: relative;
    min-width: 0;
  }
  .sources button {
    position: absolute;
    top: 0;
    right: 0;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
