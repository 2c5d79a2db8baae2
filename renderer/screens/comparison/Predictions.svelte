<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { shownForm } from '#core/comparison/wording.ts';
  import type { PredictionRow } from '#core/contract/comparison.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName, project } from '../../state/project.svelte.ts';
  import Keys from './Keys.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import PredictedWord from './PredictedWord.svelte';
  import { CONFIDENCE_HELP, useView } from './view.svelte.ts';
  import WitnessChoice from './WitnessChoice.svelte';

  const view = useView();
  const wanted = $derived({ spelling: view.spelling, language: view.language, witnesses: Number(view.witnesses) });
  const found = query('comparison.predict', () => (view.language ? wanted : null), COMPARED_TABLES);

  const SHOWN = {
    all: () => true,
    missing: ({ present }: PredictionRow) => !present.length,
    shifted: ({ shifted }: PredictionRow) => shifted.length > 0,
  };
  let shown = $state<keyof typeof SHOWN>('all');
  const rows = $derived((found.value ?? []).filter(SHOWN[shown]).sort((a, b) => b.confidence! - a.confidence!));
  let chosen = $state.raw<PredictionRow>();
  const row = $derived(chosen ?? rows[0]);

  type Shifted = PredictionRow['shifted'][number];
  const hasCognates = ({ setSize }: Shifted) => setSize > 1;
  /** If a word belongs here, so do its cognates. */
  const take = (word: Shifted, set: string) =>
    hasCognates(word) ? act('sets.merge', { sets: [set, word.set] }) : act('sets.move', { words: [word.id], to: set });

  async function elicit() {
    const file = await pickOut('Save the words to elicit', `${languageName(view.language)} words to elicit.xlsx`);
    const result = file && (await act('comparison.elicit', { ...wanted, out: file.handle }));
    if (result) notify(`Saved ${count(result.value.words, 'predicted word')} in ${file.name}.`);
  }
</script>

{#snippet confidence(own: PredictionRow)}{percent(own.confidence)}{/snippet}

<div class="toolbar">
  <LanguageChoice label="Language" languages={project.languages} value={view.language} />
  <WitnessChoice />
  <Choice
    label="Show"
    labelled="none"
    options={{ all: 'Every gap', missing: 'No word for the concept', shifted: 'Like a word of another meaning' }}
    bind:value={shown}
  />
  <span class="spacer"></span>
  <Keys
    actions={[{ label: 'Save a list to elicit…', key: 'e', enabled: Boolean(found.current?.length), run: elicit }]}
  />
</div>

{#if found.error}
  <Empty title="The words cannot be predicted" text={found.error} />
{:else if row && rows.length}
  <div class="split" aria-busy={!found.current}>
    <DataTable
      label="Predicted words"
      focused
      {rows}
      key={({ set }) => set.id}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={({ set }) => go('sets', { id: set.id })}
      columns={[
        { label: 'Meaning', value: ({ set }) => set.concept || set.label },
        { label: 'Predicted', form: true, value: ({ segments }) => shownForm(segments) },
        {
          label: 'Confidence',
          width: '96px',
          places: 2,
          value: (own) => own.confidence,
          cell: confidence,
          help: CONFIDENCE_HELP,
        },
        {
          label: 'Recorded',
          form: true,
          value: ({ present }) => present.map(({ form }) => form).join(', '),
          help: 'The language’s own words for this concept',
        },
        {
          label: 'Like it',
          width: '1.5fr',
          form: true,
          value: ({ shifted }) =>
            shifted.map(({ form, concept }) => (concept ? `${form} ‘${concept}’` : form)).join(', '),
          help: 'Its words of other meanings that have the predicted form, or nearly',
        },
      ]}
    />
    <aside class="panel" style:--width="480px" aria-label="The prediction">
      <h2>
        {languageName(row.language)}
        {#if row.set.concept}‘{row.set.concept}’{:else}in the set {row.set.label}{/if}
      </h2>
      {#each row.shifted as word, i (word.id)}
        <div class="row">
          <span>
            It has <i class="form">{word.form}</i>
            {#if word.concept}‘{word.concept}’{/if}{hasCognates(word)
              ? `, in a set of ${count(word.setSize, 'word')}`
              : ''}.
          </span>
          <span class="spacer"></span>
          <Keys
            actions={[
              {
                label: `Take ${word.form} as a cognate`,
                short: hasCognates(word) ? 'Merge the sets' : 'Add it to this set',
                key: i ? undefined : 'a',
                enabled: Boolean(found.current) && !found.loading,
                run: () => take(word, row.set.id),
              },
            ]}
          />
        </div>
      {/each}
      <PredictedWord set={row.set.id} language={row.language} />
    </aside>
  </div>
{:else if found.current}
  <Empty title="No such gaps" text="No set of this kind lacks a word of {languageName(view.language)}." />
{:else}
  <Empty title="Predicting words…" />
{/if}
