<!-- @component The aligned sentences of two words, given by ID, with both words marked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Example, Showing } from '#core/corpus/concordance.ts';
  import { whole } from '#core/text/numbers.ts';
  import { query } from '../state/engine.svelte.ts';
  import Choice from './Choice.svelte';
  import MarkedText from './MarkedText.svelte';
  import Tabs from './Tabs.svelte';

  interface Props {
    a: string;
    b: string;
    /** Without it, the largest corpus that has both languages. */
    corpus?: string;
    /** The forms of each word, where they are already known. */
    spellings?: [string[], string[]];
    /** Buttons for an example, given the name of its corpus. */
    actions?: Snippet<[Example, string]>;
  }

  let { a, b, corpus = '', spellings, actions }: Props = $props();

  const PAGE = 10;
  const subject = $derived(`${a} ${b}`);
  let chosen = $derived(corpus);
  let showing = $derived<Showing>((void subject, 'both'));
  let limit = $derived((void [subject, showing], PAGE));
  const found = query(
    'pair.examples',
    () => ({ a, b, corpus: chosen, showing, limit, ...(chosen === corpus && { spellings }) }),
    ['resource', 'language', 'word'],
  );
</script>

<section class="stack" aria-label="Aligned sentences" aria-busy={found.loading}>
  {#if found.error}
    <p class="error">{found.error}</p>
  {:else if found.value}
    {const { counts, examples, corpora, corpus: name } = $derived(found.value)}
    <div class="row">
      <h3>Aligned sentences</h3>
      <span class="spacer"></span>
      {#if corpora.length > 1}
        <Choice
          label="Corpus of the sentences"
          labelled="none"
          options={corpora}
          bind:value={() => name, (own) => (chosen = own)}
        />
      {/if}
    </div>
    <Tabs
      label="Sentences that have"
      tabs={{
        both: `Both ${whole(counts.both)}`,
        first: `First only ${whole(counts.first)}`,
        second: `Second only ${whole(counts.second)}`,
      }}
      bind:value={showing}
    />
    {#each examples as example (example.line)}
      <div class="card">
        <p dir="auto"><MarkedText pieces={example.first} /></p>
        <p dir="auto"><MarkedText pieces={example.second} /></p>
        <div class="row muted">
          <small>{name}, line {whole(example.line)}</small>
          <span class="spacer"></span>
          {@render actions?.(example, name)}
        </div>
      </div>
    {:else}
      <p class="muted">
        {showing === 'both' ? 'The two words never stand in aligned sentences.' : 'There is no such sentence.'}
      </p>
    {/each}
    {#if examples.length < Math.min(1000, counts[showing])}
      <button onclick={() => (limit = Math.min(1000, limit * 3))}>Show more</button>
    {/if}
  {:else if !found.loading}
    <p class="muted">Import a corpus with both languages to see these words in use.</p>
  {/if}
</section>

<style>
  .card {
    padding: 6px 10px;
    overflow-wrap: anywhere;
  }
  .card p + p {
    margin-top: 4px;
    padding-top: 4px;
    border-top: 1px dotted var(--border);
  }
  .card p {
    font-size: 12px;
  }
</style>
