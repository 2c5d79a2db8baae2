<!-- @component On a set's page: how regular its words are, and the word expected of each language that it lacks. -->
<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { describeDeviation, shownForm } from '#core/comparison/wording.ts';
  import { percent } from '#core/text/numbers.ts';
  import DataTable from '../../components/DataTable.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { languageName, remembered } from '../../state/project.svelte.ts';
  import { CONFIDENCE_HELP, REGULARITY_HELP, rememberedView } from './view.svelte.ts';

  let { id }: { id: string } = $props();

  const { spelling } = rememberedView();
  // It needs all the sets to be aligned, so it is worked out only while it is open.
  const shown = remembered('set comparison', { open: false });
  const set = query('comparison.set', () => (shown.open ? { id, spelling } : null), COMPARED_TABLES);
  const gaps = query('comparison.gaps', () => (shown.open ? { set: id, spelling } : null), COMPARED_TABLES);

  useActions(() => [
    { label: 'Show or hide regularity and expected words', key: 'e', run: () => (shown.open = !shown.open) },
  ]);
</script>

<details bind:open={shown.open}>
  <summary>Regularity and expected words <kbd>E</kbd></summary>
  <div class="fields">
    <div class="stack">
      {#if set.current}
        <p>
          {set.current.regularity === null
            ? 'It has no two languages to compare.'
            : `The set is ${percent(set.current.regularity)} regular.`}
        </p>
        <DataTable
          label="Regularity of its words"
          height={8}
          rows={set.current.rows.toSorted((a, b) => (a.regularity ?? 1) - (b.regularity ?? 1))}
          columns={[
            { label: 'Language', value: ({ word }) => languageName(word.language) },
            { label: 'Word', form: true, value: ({ word }) => word.form },
            {
              label: 'Regular',
              width: '72px',
              places: 2,
              value: ({ regularity }) => regularity,
              help: REGULARITY_HELP,
            },
            {
              label: 'Has',
              form: true,
              value: ({ deviations }) =>
                deviations
                  .map(
                    (own) =>
                      describeDeviation(own) + (own.explanation === null ? '' : ` (${own.explanation || 'explained'})`),
                  )
                  .join(', '),
            },
          ]}
        />
      {/if}
    </div>
    <div class="stack">
      {#if gaps.current}
        <p>
          {gaps.current.length
            ? 'If the other languages had this word, Kinword would expect these forms.'
            : 'No language lacks this word.'}
        </p>
        <DataTable
          label="Expected words"
          height={8}
          rows={gaps.current}
          columns={[
            { label: 'Language', value: ({ language }) => languageName(language) },
            { label: 'Expected', form: true, value: ({ segments }) => shownForm(segments) },
            {
              label: 'Confidence',
              width: '96px',
              places: 2,
              value: ({ confidence }) => confidence,
              help: CONFIDENCE_HELP,
            },
            {
              label: 'Or',
              form: true,
              value: ({ alternatives }) => alternatives.map(({ segments }) => shownForm(segments)).join(', '),
            },
          ]}
        />
      {:else}
        <p class="muted">{gaps.error || 'Predicting…'}</p>
      {/if}
    </div>
  </div>
</details>
