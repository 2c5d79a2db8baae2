<script lang="ts">
  import type { CopyKind } from '#core/contract/project.ts';
  import { sum } from '#core/stats/basic.ts';
  import { describeBytes } from '#core/text/describe.ts';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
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
  let withData = $state(false);

  const storage = query('storage.show', () => ({}));
  const used = $derived(storage.value?.data.filter(({ inUse }) => inUse) ?? []);

  async function run() {
    const out = await pickOut('Save a copy', `${project.info?.name} ${kind === 'blind' ? 'blind' : 'copy'}.kinword`);
    if (!out) return;
    const request = { out: out.handle, kind, withData };
    closeDialog();
    if (await act('project.copy', request)) notify(`Saved ${out.name}.`);
  }
</script>

<Dialog title="Save a copy" confirm="Save…" onconfirm={run} onclose={closeDialog}>
  <Options label="What the copy holds" options={KINDS} bind:value={kind} />
  <label><input type="checkbox" bind:checked={withData} /> Save a copy with its data</label>
  <p class="muted">
    {#if withData}
      The one file then repeats every saved result on any computer that has the models.
      {#if used.length}
        It takes up to {describeBytes(sum(used.map(({ bytes }) => bytes)))} more, for:
        {used.map(({ about }) => about).join('; ')}. Check that their licences let you pass them on.
      {/if}
    {:else}
      Without this, corpora, dictionaries, word vectors and recordings stay on this computer, and are not in the file.
    {/if}
  </p>
  <p class="muted">Any copy can be merged back later.</p>
</Dialog>
