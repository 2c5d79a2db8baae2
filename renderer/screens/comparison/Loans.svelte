<script lang="ts">
  import type { LoanRow } from '#core/contract/comparison.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { BASES } from '../../components/verdicts.ts';
  import { act, isRunning, query } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName, project } from '../../state/project.svelte.ts';
  import FindLoans from './FindLoans.svelte';
  import Keys from './Keys.svelte';

  const found = query('comparison.loans', () => ({}), ['borrowing', 'word', 'language', 'concept', 'member']);
  const queue = query('proposals.queue', () => ({ sort: 'loan' as const, limit: 0 }), ['proposal', 'acceptance']);
  const waiting = $derived(queue.value?.total ?? 0);
  const rows = $derived(found.value?.loans ?? []);
  let chosen = $state.raw<LoanRow>();
  const row = $derived(rows.length ? (chosen ?? rows[0]) : undefined);
  let asking = $state(false);

  const donorOf = ({ donorLanguage }: LoanRow) => (donorLanguage ? languageName(donorLanguage) : 'unknown');
  const contacts = $derived(
    [...Map.groupBy(rows, (own) => `${own.word.language} ${own.donorLanguage}`).values()].sort(
      (a, b) => b.length - a.length,
    ),
  );
  const statusOf = ({ doubt, basis }: LoanRow) => [doubt && 'doubtful', BASES[basis]].filter(Boolean).join(', ');
</script>

<div class="toolbar">
  <span class="muted">Loans count toward no pattern, and by default toward no tree.</span>
  <span class="spacer"></span>
  <Keys
    actions={[
      {
        label: 'Withdraw the loan',
        key: 'Delete',
        enabled: Boolean(row),
        run: () => act('records.remove', { table: 'borrowing', ids: [row!.id] }),
      },
      {
        label: 'Review the proposed loans',
        short: `Review ${count(waiting, 'proposal')}`,
        key: 'r',
        enabled: waiting > 0,
        run: () => go('proposals', { sort: 'loan' }),
      },
      {
        label: 'Find loans…',
        key: 'f',
        enabled: project.languages.length > 1 && Boolean(found.value) && !isRunning('proposals.find'),
        run: () => (asking = true),
      },
    ]}
  />
</div>

{#if rows.length}
  <div class="split">
    <DataTable
      label="Loans"
      focused
      {rows}
      key={({ id }) => id}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={({ word }) => go('words', { id: word.id })}
      columns={[
        { label: 'Language', value: ({ word }) => languageName(word.language) },
        { label: 'Word', form: true, value: ({ word }) => word.form },
        { label: 'Meaning', value: ({ word }) => word.concept },
        { label: 'From', value: donorOf },
        {
          label: 'Source',
          form: true,
          value: ({ word, source }) =>
            source
              ? source.form + (source.concept && source.concept !== word.concept ? ` ‘${source.concept}’` : '')
              : '',
        },
        { label: 'Status', value: statusOf },
      ]}
    />
    <div class="fill contacts">
      <DataTable
        label="Loans by donor"
        rows={contacts}
        columns={[
          { label: 'From', value: ([first]) => donorOf(first!) },
          { label: 'Into', value: ([first]) => languageName(first!.word.language) },
          { label: 'Loans', width: '64px', places: 0, value: ({ length }) => length },
        ]}
      />
    </div>
  </div>
{:else if found.value}
  <Empty
    title="No word is marked as borrowed"
    text="Kinword looks for loans from a language that you name, between families and within a family. Its finds wait in Proposals, with their reasons."
  />
{/if}

{#if asking && found.value}<FindLoans families={found.value.families} onclose={() => (asking = false)} />{/if}

<style>
  .contacts {
    flex: 0 0 340px;
    border-left: 1px solid var(--border);
  }
</style>
