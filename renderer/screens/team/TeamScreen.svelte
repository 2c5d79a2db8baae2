<script lang="ts">
  import { TABLES } from '#core/lexicon/records.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { mergeCopy } from '../../shell/project-actions.ts';
  import { dialogs } from '../../state/dialogs.svelte.ts';
  import { call, query } from '../../state/engine.svelte.ts';
  import { moment } from '../../state/format.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import Agreement from './Agreement.svelte';
  import Conflicts from './Conflicts.svelte';

  let tab = $derived(navigation.route.params['tab'] ?? 'conflicts');
  const steps = query('history.recent', () => (tab === 'history' ? { limit: 5000 } : null), TABLES);
</script>

{#snippet time(step: { time: number })}{moment(step.time)}{/snippet}

<Screen title="Team">
  {#snippet controls()}
    <Tabs
      label="Views"
      tabs={{ conflicts: 'Conflicts', agreement: 'Agreement', history: 'History' } as Record<string, string>}
      bind:value={tab}
    />
    <span class="spacer"></span>
    <button onclick={() => (dialogs.open = { kind: 'copy' })}>Save a copy…</button>
    <button onclick={mergeCopy}>Merge a colleague’s copy…</button>
  {/snippet}

  {#if tab === 'conflicts'}
    <Conflicts />
  {:else if tab === 'agreement'}
    <Agreement />
  {:else}
    <DataTable
      label="History"
      rows={steps.value ?? []}
      allRows={() => call('history.recent', {})}
      columns={[
        { label: 'When', width: '170px', cell: time, value: (step) => new Date(step.time).toISOString() },
        { label: 'Who', value: ({ annotator }) => annotator },
        { label: 'What', width: '3fr', value: ({ label, undone }) => (undone ? `${label} (undone)` : label) },
      ]}
    />
  {/if}
</Screen>
