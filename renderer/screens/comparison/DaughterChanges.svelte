<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import type { Snippet } from 'svelte';
  import { daughtersOf } from '#core/comparison/daughters.ts';
  import { describeChange, shownSound } from '#core/comparison/wording.ts';
  import type { ChangeRow, Descent } from '#core/contract/comparison.ts';
  import type { Language } from '#core/lexicon/records.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import ExplainDialog from './ExplainDialog.svelte';
  import Keys from './Keys.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import { useAttested, useView } from './view.svelte.ts';

  let { proto, controls }: { proto: Language; controls: Snippet } = $props();

  const view = useView();
  const attested = useAttested();
  const daughters = $derived(attested().filter(({ id }) => daughtersOf(proto, project.languages).includes(id)));
  const daughter = $derived((daughters.find(({ id }) => id === view.language) ?? daughters[0])?.id ?? '');
  const found = query(
    'comparison.changes',
    () => (daughter ? { spelling: view.spelling, language: proto.id, daughter } : null),
    COMPARED_TABLES,
  );

  const unexplained = ({ exceptions }: ChangeRow) =>
    exceptions.filter(({ explanation }) => explanation === null).length;
  let retentions = $state(true);
  const rows = $derived((found.value ?? []).filter(({ from, to }) => retentions || from !== to));
  let chosen = $state.raw<ChangeRow>();
  const row = $derived(chosen ?? rows[0]);
  const words = $derived(row ? [...row.exceptions, ...row.examples] : []);
  const rowKey = $derived(row && `${daughter} ${row.from} ${row.to} ${row.environment}`);
  let picked = $derived<Descent | undefined>((void rowKey, undefined));
  const word = $derived(picked ?? words[0]);
  const exception = $derived(row && word && word.sound !== row.to ? { ...word, expected: row.to } : undefined);
  let explaining = $state<typeof exception>();
  let changeTable = $state<DataTable<ChangeRow>>();
  let wordTable = $state<DataTable<Descent>>();

  useActions(() => [{ label: 'Back to the changes', key: 'Escape', run: () => changeTable?.focus() }]);
</script>

{#snippet change(own: ChangeRow)}
  <span class={['form', { muted: own.from === own.to }]}>{describeChange(own)}</span>
  {#if own.isComputed}<span
      class="badge"
      title="Kinword proposed this proto-sound. Name it in Patterns to make it yours"
    >
      proposed
    </span>{/if}
{/snippet}
{#snippet verdict(own: Descent)}
  {#if own.sound !== row?.to}
    <span class={['badge', own.explanation === null ? 'bad' : 'good']} title={own.explanation}>
      {shownSound(own.sound)}{own.explanation === null ? '' : ', explained'}
    </span>
  {/if}
{/snippet}

<div class="toolbar">
  {@render controls()}
  <LanguageChoice label="to" languages={daughters} value={daughter} />
  <label><input type="checkbox" bind:checked={retentions} />Sounds that stayed</label>
  <span class="spacer"></span>
  <Keys
    actions={[
      {
        label: 'Explain the exception…',
        short: 'Explain…',
        key: 'e',
        enabled: Boolean(exception),
        run: () => (explaining = exception),
      },
      {
        label: 'Mark as borrowed',
        short: 'Loan',
        key: 'b',
        enabled: Boolean(exception),
        run: () => act('borrowings.add', { words: [exception!.word.id] }),
      },
    ]}
  />
</div>

{#if found.error}
  <Empty title="The changes cannot be shown" text={found.error} />
{:else if row && rows.length}
  <div class="split" aria-busy={!found.current}>
    <DataTable
      bind:this={changeTable}
      label="Sound changes"
      focused
      {rows}
      key={({ from, to, environment }) => `${from} ${to} ${environment}`}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={() => wordTable?.focus()}
      columns={[
        { label: 'Change', value: (own) => describeChange(own) + (own.isComputed ? ' (proposed)' : ''), cell: change },
        { label: 'Where', width: '1.3fr', value: ({ environment }) => environment },
        { label: 'Examples', width: '84px', places: 0, value: ({ examples }) => examples.length },
        { label: 'Exceptions', width: '92px', places: 0, value: unexplained, help: 'Those that nobody has explained' },
      ]}
    />
    <div class="fill words">
      <DataTable
        bind:this={wordTable}
        label="Words with this sound"
        rows={words}
        key={(own) => `${own.word.id} ${own.set.id} ${own.column}`}
        bind:selected={() => word, (own) => (picked = own)}
        onopen={({ set }) => go('sets', { id: set.id })}
        columns={[
          {
            label: 'Proto-form',
            form: true,
            value: ({ protoForm }) => protoForm && `*${protoForm.replace(/^\*/, '')}`,
          },
          { label: 'Word', form: true, value: (own) => own.word.form },
          { label: 'Meaning', value: (own) => own.word.concept || own.set.label },
          { label: 'Has instead', value: (own) => (own.sound === row.to ? '' : shownSound(own.sound)), cell: verdict },
        ]}
      />
    </div>
  </div>
{:else if found.current || !daughter}
  <Empty
    title="No sound changes yet"
    text="They are counted from the known proto-forms and the patterns’ proto-sounds."
  />
{:else}
  <Empty title="Finding sound changes…" />
{/if}

{#if explaining}<ExplainDialog
    word={explaining.word}
    deviation={explaining}
    onclose={() => (explaining = undefined)}
  />{/if}

<style>
  .words {
    border-left: 1px solid var(--border);
  }
</style>
