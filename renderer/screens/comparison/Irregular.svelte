<!-- @component The queue of words that defy their patterns. Each is a loan, a miscoding, or a sound law not yet stated. -->
<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { untrack } from 'svelte';
  import { describeDeviation } from '#core/comparison/wording.ts';
  import type { IrregularRow } from '#core/contract/comparison.ts';
  import { percent, whole } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import SetPicker from '../../components/SetPicker.svelte';
  import { act, call, query } from '../../state/engine.svelte.ts';
  import { leavingRows } from '../../state/leaving.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName, project } from '../../state/project.svelte.ts';
  import ExplainDialog from './ExplainDialog.svelte';
  import Keys from './Keys.svelte';
  import PredictedWord from './PredictedWord.svelte';
  import { REGULARITY_HELP, useView } from './view.svelte.ts';

  const SHOWN = 300;
  const view = useView();
  let language = $state('');
  const wanted = $derived({ spelling: view.spelling, language });
  const queue = query('comparison.irregular', () => ({ ...wanted, limit: SHOWN }), COMPARED_TABLES);
  const keyOf = ({ word, set, morpheme }: IrregularRow) => `${word.id} ${morpheme} ${set.id}`;

  const leaving = leavingRows(queue);
  const rows = $derived((queue.value?.rows ?? []).filter((own) => !leaving.has(keyOf(own))));

  let chosen = $state.raw<IrregularRow>();
  const row = $derived(chosen ?? rows[0]);
  let table = $state<DataTable<IrregularRow>>();
  let explaining = $state.raw<IrregularRow>();
  let moving = $state.raw<IrregularRow>();

  async function judge(own: IrregularRow, verdict: (own: IrregularRow) => Promise<unknown>) {
    table?.step();
    await leaving.after(keyOf(own), () => verdict(own));
  }

  const moveTo =
    (to: string) =>
    ({ word, set }: IrregularRow) =>
      act('sets.move', { words: [word.id], from: set.id, to });

  async function openPattern({ word, set, deviations }: IrregularRow) {
    const shown = await call('comparison.set', { id: set.id, spelling: view.spelling });
    const own = shown?.rows
      .find((other) => other.word.id === word.id)
      ?.deviations.find(({ expected }) => expected && deviations.some((open) => open.expected === expected));
    if (own) [view.pattern, view.tab] = [shown!.patterns[own.column]!, 'patterns'];
  }

  const DOUBT_HELP = 'The estimated chance that it is in the wrong set, in a list where one word in fifty is';
</script>

{#snippet doubt(own: IrregularRow)}{percent(own.doubt)}{/snippet}
{#snippet regularity(own: IrregularRow)}{percent(own.regularity)}{/snippet}

<div class="toolbar">
  <Choice
    label="Language"
    labelled="none"
    options={[['', 'Every language'], ...project.languages.map(({ id, name }): [string, string] => [id, name])]}
    bind:value={language}
  />
  <span class="spacer"></span>
  {#if row && rows.length}
    <Keys
      actions={[
        {
          label: 'Mark as borrowed',
          short: 'Loan',
          key: 'b',
          run: () => judge(row, ({ word }) => act('borrowings.add', { words: [word.id] })),
        },
        {
          label: 'Move to the set that it fits better',
          short: 'To the better set',
          key: 'a',
          enabled: Boolean(row.better),
          run: () => judge(row, moveTo(row.better!.id)),
        },
        { label: 'Move to a set of its own', short: 'Own set', key: 'n', run: () => judge(row, moveTo('new')) },
        { label: 'Move…', key: 'm', run: () => (moving = row) },
        {
          label: 'Keep it where it is',
          short: 'Keep',
          key: 'k',
          run: () => judge(row, ({ word }) => act('comparison.explain', { spelling: view.spelling, word: word.id })),
        },
        { label: 'Explain…', key: 'e', run: () => (explaining = row) },
        {
          label: 'Open its pattern, to state a sound law',
          short: 'Pattern',
          key: 'p',
          enabled: row.deviations.some(({ expected }) => expected),
          run: () => openPattern(row),
        },
      ]}
    />
  {/if}
</div>

{#if queue.error}
  <Empty title="The words cannot be checked" text={queue.error} />
{:else if row && rows.length}
  <div class="split">
    <DataTable
      bind:this={table}
      label="Irregular words"
      focused
      {rows}
      allRows={async () => (await call('comparison.irregular', wanted)).rows}
      key={keyOf}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={({ set }) => go('sets', { id: set.id })}
      columns={[
        { label: 'Doubt', width: '66px', places: 2, value: (own) => own.doubt, cell: doubt, help: DOUBT_HELP },
        { label: 'Language', value: ({ word }) => languageName(word.language) },
        { label: 'Word', form: true, value: ({ word }) => word.form },
        { label: 'Meaning', value: ({ word, set }) => word.concept || set.label },
        {
          label: 'Regular',
          width: '72px',
          places: 2,
          value: (own) => own.regularity,
          cell: regularity,
          help: REGULARITY_HELP,
        },
        {
          label: 'Has',
          width: '1.3fr',
          form: true,
          value: ({ deviations }) => deviations.map(describeDeviation).join(', '),
        },
      ]}
    >
      {#snippet footer()}{#if queue.value!.total > SHOWN}<span data-total>
            of {whole(queue.value!.total)}
          </span>{/if}{/snippet}
    </DataTable>
    <aside class="panel" style:--width="480px" aria-label="The word">
      <h2>
        {languageName(row.word.language)} <i class="form">{row.word.form}</i>
        {#if row.word.concept}‘{row.word.concept}’{/if}
      </h2>
      {#if row.better}
        <p class={{ 'notice warning': row.doubt > 0.5 }}>
          By its sounds alone, Kinword would sooner put it with <i class="form">{row.better.forms.join(', ')}</i>.
        </p>
      {:else if !row.deviations.length}
        <p>It has few sounds in common with the rest of its set.</p>
      {/if}
      <PredictedWord set={row.set.id} language={row.word.language} word={row.word.id} />
    </aside>
  </div>
{:else if !queue.value || leaving.size}
  <Empty title="Checking the words…" />
{:else}
  <Empty title="Every word follows its patterns" text="Loans and explained exceptions are not listed." />
{/if}

{#if explaining}<ExplainDialog word={explaining.word} onclose={() => (explaining = undefined)} />{/if}
{#if moving}
  {const own = untrack(() => moving!)}
  <SetPicker
    title="Move {own.word.form} to a set"
    others={{ new: 'A set of its own', none: 'No set' }}
    onpick={(to) => judge(own, moveTo(to))}
    onclose={() => (moving = undefined)}
  />
{/if}
