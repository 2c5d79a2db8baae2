<script lang="ts">
  import type { CaseEvidence, Subject } from '#core/contract/divergence.ts';
  import type { Case } from '#core/divergence/cases.ts';
  import { decimal, percent, whole } from '#core/text/numbers.ts';
  import type { CorpusEvidence } from '#core/divergence/inspection.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { HELP } from './help.ts';
  import Reasons from './Reasons.svelte';
  import SenseTable from './SenseTable.svelte';
  import type { Pins } from './Sentences.svelte';
  import SetTable from './SetTable.svelte';
  import { namesOf, type RunFacts } from './words.ts';

  interface Props {
    pair: Case;
    run: RunFacts;
    subject: Subject;
    evidence: CaseEvidence;
    corpus: CorpusEvidence | undefined;
    hasEncoder: boolean;
    pins: (corpus: string) => Pins;
    onopen: (a: string, b: string) => void;
  }

  let { pair, run, subject, evidence, corpus, hasEncoder, pins, onopen }: Props = $props();

  type Item = { word: string; note?: string };
  const SIDES = [0, 1] as const;
  const FORMS_SHOWN = 8;

  const names = $derived(namesOf(pair, run));
  /** An encoder takes seconds to find neighbours, so it does so only when asked. */
  let encoder = $state(false);
  const neighbours = query(
    'divergence.neighbours',
    () => (encoder || evidence.hasVectors ? { ...subject, exact: false, encoder } : null),
    ['resource', 'models'],
  );
  const open = (side: 0 | 1, word: string) => (side ? onopen(word, pair.b) : onopen(pair.a, word));
  const plain = (words: string[]): Item[] => words.map((word) => ({ word }));

  /** `foreign` items are words of the other language, which open a case of their own. */
  const lists = $derived([
    {
      label: 'In English',
      help: 'From the dictionary. The likeliest comes first.',
      items: evidence.english.map((own) => plain(own.length ? [`‘${own.join(', ')}’`] : [])),
    },
    {
      label: 'Translated by',
      help: 'In aligned sentences of this corpus, with how many.',
      foreign: true,
      items: corpus?.translations.map((own) => own.map(({ word, count }) => ({ word, note: whole(count) }))),
    },
    {
      label: 'Dictionary',
      help: 'From imported dictionaries, and from the built-in one by way of English.',
      foreign: true,
      items: evidence.dictionary.map(plain),
    },
    {
      label: 'Nearest',
      help: `The closest words of the other language, by ${neighbours.value?.by || 'meaning'}.`,
      foreign: true,
      pending: encoder && neighbours.loading ? 'Searching…' : neighbours.error,
      items: neighbours.value?.nearest.map((own) =>
        own.map(({ word, similarity }) => ({ word, note: decimal(similarity) })),
      ),
    },
    {
      label: 'Collocates',
      help: 'Within four words in this corpus, the most distinctive first.',
      items: corpus?.collocates.map((own) => own.map(({ word, count }) => ({ word, note: whole(count) }))),
    },
    {
      label: 'Forms counted',
      help: 'The word’s commonest forms in this corpus.',
      items: corpus?.forms.map((own) => [
        ...plain(own.slice(0, FORMS_SHOWN)),
        ...(own.length > FORMS_SHOWN ? [{ word: '', note: `and ${own.length - FORMS_SHOWN} more` }] : []),
      ]),
    },
  ]);
</script>

{#snippet words(items: Item[], open?: (word: string) => void)}
  <div class="row">
    {#each items as { word, note }, i (i)}
      <span>
        {#if open}<button class="link form" onclick={() => open(word)}>{word}</button>{:else}<span class="form">
            {word}
          </span>{/if}
        <small class="muted">{note}</small>
      </span>
    {:else}<span class="muted">–</span>{/each}
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="scroll stack padded" aria-label="Overview" tabindex="0">
  <h3>Senses, by the dictionary</h3>
  {#if evidence.comparison}
    <SenseTable comparison={evidence.comparison} {names} {pins} onopen={open} />
  {:else}
    <p class="muted">
      The dictionary does not have both words. For a language that is not built in, import an extract of Wiktionary from
      the catalogue on the Data screen.
    </p>
  {/if}

  <h3>Why this score</h3>
  <div class="reasons"><Reasons {pair} /></div>

  {#if evidence.corpora.length}
    <table aria-label="The pair in each corpus">
      <thead>
        <tr>
          <th>Corpus</th>
          {#each [[names[0], HELP.frequency], [names[1], HELP.frequency], ['Together', HELP.together], [names.join(' → '), HELP.rate], [names
                .toReversed()
                .join(' → '), HELP.rate]] as [label, title], i (i)}
            <th class="number explained" {title}>{label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each evidence.corpora as { corpus: name, frequency, together, rates } (name)}
          <tr>
            <td>{name}</td>
            {#each [...[...frequency, together].map(whole), ...rates.map((rate) => percent(rate))] as figure, i (i)}<td
                class="number"
              >
                {figure}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}

  <table class="sides" aria-label="The two words side by side">
    <thead>
      <tr>
        <td></td>
        {#each SIDES as side (side)}
          <th>
            {run.languages[side].name} <span class="form">{side ? pair.b : pair.a}</span>{evidence.glosses[side] &&
              ` ‘${evidence.glosses[side]}’`}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each lists.filter(({ items, pending }) => pending || items?.some(({ length }) => length)) as { label, help, foreign, pending, items } (label)}
        <tr>
          <th scope="row" class="explained" title={help}>{label}</th>
          {#if pending}
            <td colspan="2" class="muted">{pending}</td>
          {:else}
            {#each SIDES as side (side)}
              <td>
                {@render words(items?.[side] ?? [], foreign ? (word) => open(side, word) : undefined)}
              </td>
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>

  {#if hasEncoder && !encoder}
    <p><button onclick={() => (encoder = true)}>Find the nearest words with the encoder</button></p>
  {/if}

  {#each evidence.sets as set, i (i)}<SetTable {set} />{/each}
</section>

<style>
  .reasons {
    max-width: 420px;
  }
  table {
    margin-block: 4px;
  }
  .sides {
    width: 100%;
    table-layout: fixed;
  }
  .sides tr > :first-child {
    width: 112px;
  }
  .sides :is(td, th) {
    vertical-align: top;
  }
  .sides .row {
    gap: 1px 10px;
  }
</style>
