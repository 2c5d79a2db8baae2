<script lang="ts">
  import type { ResourceInfo } from '#core/contract/data.ts';
  import { TABLES } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import TextField from '../../components/TextField.svelte';
  import { startImport } from '../../state/dialogs.svelte.ts';
  import { update } from '../../state/editing.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import CorpusLines from './CorpusLines.svelte';
  import SentenceAlignment from './SentenceAlignment.svelte';
  import Storage from './Storage.svelte';

  const UNITS: Record<ResourceInfo['kind'], [string, string?]> = {
    corpus: ['line'],
    dictionary: ['entry', 'entries'],
    vectors: ['word'],
    hunspell: ['word'],
  };
  const FIND: Record<ResourceInfo['kind'], (name: string) => unknown> = {
    corpus: (name) => startImport('corpus', name),
    dictionary: () => startImport('lexicon'),
    vectors: () => go('models'),
    hunspell: () => go('languages'),
  };

  const counts = query('project.counts', () => ({}), TABLES);
  const resources = query('resources.list', () => ({}), ['resource', 'document']);
  let checking = $state('');
  let reading = $state.raw<{ corpus: ResourceInfo; line: number } | null>(null);
</script>

<div class="scroll stack padded">
  {#if counts.value}
    {const { word, language, concept, cognateSet, pair, borrowing } = $derived(counts.value)}
    <section class="card stack">
      <h2>Lexicon</h2>
      <p>
        {count(word, 'word')} in {count(language, 'language')}, {count(concept, 'concept')}, {count(cognateSet, 'set')}, {count(
          pair,
          'pair',
        )} and {count(borrowing, 'borrowing')}.
      </p>
    </section>
  {/if}
  {#each resources.value ?? [] as resource (resource.id)}
    {const { id, kind, name, languages, size, summary } = $derived(resource)}
    <section class="card stack" aria-label={name}>
      <div class="row">
        <h2>{name}</h2>
        <span class="badge">{kind}</span>
        <span class="muted spacer">
          {count(size, ...UNITS[kind])} in {languages.map((language) => language.name).join(', ')}
        </span>
        {#if summary}<button onclick={() => (reading = { corpus: resource, line: 1 })}>Read</button>{/if}
        <button class="danger" onclick={() => act('resources.remove', { id })}>Remove</button>
      </div>
      {#if !resource.present}
        <p class="notice warning">
          It is not on this computer; your judgements do not depend on it. It came from {resource.files.join(', ')}.
          <button class="link" onclick={() => FIND[kind](name)}>Point to its files…</button>
        </p>
      {/if}
      <div class="fields">
        <TextField
          label="Licence, for reports"
          value={resource.licence}
          onsave={(licence) => update('resource', id, { licence })}
        />
        {#if kind === 'corpus'}<TextField
            label="Genre"
            value={resource.genre}
            onsave={(genre) => update('resource', id, { genre })}
          />{/if}
      </div>
      {#if summary && resource.doubtful !== undefined}
        <p class={['row', { 'notice warning': resource.doubtful }]}>
          Kinword aligned these translations. {resource.doubtful
            ? `${count(resource.doubtful, 'place is', 'places are')} doubtful.`
            : 'No line is doubtful.'}
          <button onclick={() => (checking = name)}>Check the alignment…</button>
        </p>
      {/if}
      {#if summary?.misaligned.length}
        <details>
          <summary>
            {count(summary.misaligned.length, 'stretch', 'stretches')} that look misaligned, and are left out of the evidence
            of meaning
          </summary>
          <div class="row">
            {#each summary.misaligned.slice(0, 500) as { language, from, to }, i (i)}
              <button class="link" onclick={() => (reading = { corpus: resource, line: from })}>
                {language}
                {from}–{to}
              </button>
            {/each}
          </div>
        </details>
      {/if}
    </section>
  {:else}
    {#if resources.value}
      <section class="card stack">
        <h2>No corpus yet</h2>
        <p class="muted">
          Intelligibility and meaning are measured on a parallel corpus: the same text in several languages. Import your
          own, or get one from the catalogue.
        </p>
      </section>
    {/if}
  {/each}
  <Storage />
</div>

{#if checking}<SentenceAlignment corpus={checking} onclose={() => (checking = '')} />{/if}
{#if reading}<CorpusLines {...reading} onclose={() => (reading = null)} />{/if}

<style>
  .card {
    max-width: 960px;
  }
</style>
