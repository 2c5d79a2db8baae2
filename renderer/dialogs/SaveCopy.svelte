<script lang="ts">
  import type { CopyKind } from '#core/contract/project.ts';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act } from '../state/engine.svelte.ts';
  import { pickOut } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Options from './Options.svelte';

  const KINDS = {
    full: { label: 'With history', text: 'Everything, including what was undone or deleted.' },
    'no-history': {
      label: 'Without history',
      text: 'The project as it stands, with who made each judgement. Earlier and deleted text is gone.',
    },
    blind: { label: 'Blind', text: 'Only languages, concepts and words, for a colleague to code independently.' },
  };

  let kind = $state<CopyKind>('full');

  async function run() {
    const out = await pickOut('Save a copy', `${project.info?.name} ${kind === 'blind' ? 'blind' : 'copy'}.kinword`);
    if (!out) return;
    const request = { out: out.handle, kind };
    closeDialog();
    if (await act('project.copy', request)) notify(`Saved ${out.name}.`);
  }
</script>

<Dialog title="Save a copy" confirm="Save…" onconfirm={run} onclose={closeDialog}>
  <Options label="What the copy holds" options={KINDS} bind:value={kind} />
  <p class="muted">Any of them can be merged back later. Corpora are not inside the file.</p>
</Dialog>
