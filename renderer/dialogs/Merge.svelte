<!-- @component Says what a merge would do, and does it. With neither a file nor a backup, it is of the file that replaced the open one. -->
<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import { describeConflicts, describeMerge } from '#core/team/index.ts';
  import { count } from '#core/text/normalise.ts';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { notify } from '../state/messages.svelte.ts';
  import { go } from '../state/navigation.svelte.ts';

  let { file, backup }: { file?: Picked | undefined; backup?: string | undefined } = $props();

  const other = $derived({ files: file && [file.handle], backup });
  const isOwnFile = $derived(!file && !backup);
  let merging = $state(false);
  const preview = query('project.previewMerge', () => (merging ? null : other));
  let mixAnyway = $state(false);

  async function merge() {
    const request = { ...other, unrelated: mixAnyway };
    merging = true;
    const merged = await act('project.merge', request);
    merging = false;
    if (!merged) return;
    const { added, conflicts } = merged.value;
    closeDialog();
    if (conflicts) go('team', { tab: 'conflicts' });
    notify(`Added ${count(added, 'edit')}. ${describeConflicts(conflicts)}`);
  }

  /** The button cannot take the focus until the preview has come. */
  const focusMerge = (list: HTMLElement) => list.closest('form')?.querySelector<HTMLElement>('.primary')?.focus();

  async function putBack() {
    closeDialog();
    if (await act('project.putBack', {})) notify('Your version is in the project’s file again.');
  }
</script>

<Dialog
  title={file ? `Merge ${file.name}` : backup ? 'Merge the changes saved on this computer' : 'Merge the two versions'}
  width={540}
  confirm="Merge"
  disabled={!preview.value || (preview.value.unrelated && !mixAnyway)}
  onconfirm={merge}
  onclose={closeDialog}
>
  {#if preview.error}
    <p class="notice bad" role="alert">{preview.error}</p>
    {#if isOwnFile}
      <p>If the file is still being synchronised, wait a moment and look again. Your own work is safe meanwhile.</p>
      <div><button type="button" onclick={preview.refresh}>Look again</button></div>
    {/if}
  {:else if preview.value}
    {#if preview.value.unrelated}
      <p class="notice warning" role="alert">
        This is not a copy of your project. All its words would be added to yours.
      </p>
    {/if}
    <ul aria-label="What the merge would do" {@attach focusMerge}>
      {#each describeMerge(preview.value) as line (line)}<li>{line}</li>{/each}
    </ul>
    {#if preview.value.unrelated}
      <label class="row"><input type="checkbox" bind:checked={mixAnyway} /> Add its words all the same</label>
    {/if}
    <p class="muted">A backup is made first, and you can undo the merge.</p>
  {:else}
    <p class="muted" role="status">{merging ? 'Merging…' : 'Comparing the two copies…'}</p>
  {/if}
  {#if isOwnFile && (preview.error || preview.value?.unrelated)}
    <div class="row">
      <button type="button" onclick={putBack}>Put my version back</button>
      <span class="muted">Whatever is in the file now is kept as a backup.</span>
    </div>
  {/if}
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: 18px;
  }
</style>
