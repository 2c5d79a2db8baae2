<!-- @component A text beside a translation of it, with the passages that gained and lost the most density. -->
<script lang="ts">
  import { comparePassage, syllablesByParagraph } from '#core/density/comparison.ts';
  import type { Density, Method } from '#core/density/run.ts';
  import { decimal, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import type { Text } from './texts.svelte.ts';

  let { original, others, method }: { original: Density; others: Text[]; method: Method } = $props();

  let choice = $state('0');
  let order = $state<'gained' | 'lost' | 'text'>('gained');
  const translation = $derived((others[Number(choice)] ?? others[0])?.results[method]);
  const passages = query('density.align', () =>
    translation ? { source: syllablesByParagraph(original), target: syllablesByParagraph(translation) } : null,
  );

  const rows = $derived.by(() => {
    const sign = { gained: -1, lost: 1, text: 0 }[order];
    const found = translation && passages.current?.map((passage) => comparePassage(original, translation, passage));
    return found?.sort((a, b) => sign * (a.gain - b.gain)) ?? [];
  });
  let selected = $state.raw<(typeof rows)[number]>();
  const shown = $derived(selected ?? rows[0]);
</script>

{#if !others.length}
  <Empty title="No translation to compare" text="Add the translation as another text, and choose its language." />
{:else}
  <div class="toolbar">
    <Choice
      label="Translation"
      options={others.map(({ name, language }, i): [string, string] => [String(i), `${name} (${language})`])}
      bind:value={choice}
    />
    <Choice
      label="Order"
      options={{ gained: 'Gained the most', lost: 'Lost the most', text: 'As in the text' }}
      bind:value={order}
    />
    {#if translation}
      <span class="muted">
        {whole(translation.syllables)} syllables, {decimal(translation.syllables / original.syllables)} times the original’s
      </span>
    {/if}
  </div>
  {#if shown}
    <div class="fields padded">
      <p class="card form" dir="auto">{shown.text}</p>
      <p class="card form" dir="auto">{shown.translated}</p>
    </div>
  {/if}
  <DataTable
    label="Original and translation"
    {rows}
    bind:selected
    columns={[
      { label: 'Original', form: true, value: ({ text }) => text },
      { label: 'Translation', form: true, value: ({ translated }) => translated },
      {
        label: 'Syllables saved',
        width: '130px',
        places: 1,
        help: 'How many fewer syllables the translation takes here than its overall ratio to the original would give. Sentences are paired by length, so check the largest figures.',
        value: ({ gain }) => gain,
      },
      {
        label: 'Percentile change',
        width: '150px',
        places: 0,
        help: 'The translation’s percentile less the original’s, each in its own language.',
        value: ({ change }) => change,
      },
    ]}
  />
{/if}
