<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import type { Backup } from '#core/contract/project.ts';
  import { describeBackup, lastChangeIn, occasionOf } from '#core/team/index.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import DataTable from '../components/DataTable.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { moment } from '../state/format.ts';
  import { notify } from '../state/messages.svelte.ts';

  let { file, problem }: { file?: Picked | undefined; problem?: string | undefined } = $props();

  const files = $derived(file && [file.handle]);
  const backups = query('backups.list', () => ({ files }));
  let selected = $derived(backups.value?.at(0));

  async function restore() {
    const backup = selected;
    if (!backup || !(await act('backups.restore', { files, name: backup.name }))) return;
    closeDialog();
    notify(`Restored the backup of ${moment(backup.time)}.`);
  }
</script>

{#snippet time(backup: Backup)}{moment(backup.time)}{/snippet}

<Dialog
  title="Restore a backup"
  width={900}
  confirm="Restore"
  disabled={!selected}
  onconfirm={restore}
  onclose={closeDialog}
>
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
  <p class="muted">
    Kinword backs up every quarter of an hour while you work, and before a merge or a new edition of a file. When you
    restore, the project as it is now becomes a backup too.
  </p>
  <DataTable
    label="Backups"
    height={8}
    rows={backups.value ?? []}
    bind:selected
    columns={[
      { label: 'Time', width: '150px', cell: time, value: (backup) => new Date(backup.time).toISOString() },
      { label: 'Occasion', value: occasionOf },
      { label: 'What it holds', width: '1.6fr', value: describeBackup },
      { label: 'Its last change', width: '1.3fr', value: lastChangeIn },
      { label: 'Size', width: '90px', value: ({ bytes }) => describeBytes(bytes) },
    ]}
  />
</Dialog>
