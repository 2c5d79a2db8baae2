<script lang="ts">
  import type { Conflict } from '#core/contract/team.ts';
  import { TABLES } from '#core/lexicon/records.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { act, query } from '../../state/engine.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import ConflictCards from './ConflictCards.svelte';

  const conflicts = query('conflicts.list', () => ({}), TABLES);
  let chosen = $state.raw<Conflict>();
  const asked = $derived(conflicts.value?.find(({ id }) => id === navigation.route.params['id']));
  const selected = $derived(chosen ?? asked ?? conflicts.value?.[0]);

  const keep = ({ table, id, field }: Conflict, key: string) =>
    conflicts.loading || act('conflicts.resolve', { table, id, field, key });
  const side =
    (i: number) =>
    ({ sides }: Conflict) =>
      sides[i] ? `${sides[i].annotator}: ${sides[i].value}` : '';
</script>

{#if conflicts.value?.length}
  <DataTable
    label="Conflicts"
    focused
    rows={conflicts.value}
    key={({ id, field }) => id + field}
    bind:selected={() => selected, (conflict) => (chosen = conflict)}
    columns={[
      { label: 'About', form: true, value: ({ subject }) => subject },
      { label: 'Question', width: '150px', value: ({ question }) => question },
      { label: 'One version', value: side(0) },
      { label: 'The other', value: side(1) },
    ]}
  />
  {#if selected}<ConflictCards conflict={selected} onkeep={(key) => keep(selected, key)} />{/if}
{:else if conflicts.value}
  <Empty
    title="No conflicts"
    text="To work with a colleague, save a copy for them (a blind one, to code independently) and merge it when it comes back. Where you disagree, both versions appear here."
  />
{/if}
