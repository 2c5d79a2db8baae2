<script lang="ts">
  import type { ExportFormat } from '#core/contract/exports.ts';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act } from '../state/engine.svelte.ts';
  import { pickFolder, pickOut } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Options from './Options.svelte';

  const FORMATS: Record<ExportFormat, { label: string; text: string; ending: string }> = {
    xlsx: { label: 'Excel workbook', text: 'A word a row, with its set.', ending: '.xlsx' },
    csv: { label: 'CSV', text: 'The same table as plain text.', ending: '.csv' },
    edictor: { label: 'EDICTOR and LingPy', text: 'Tab-separated, with cognate IDs and alignments.', ending: '.tsv' },
    cldf: {
      label: 'CLDF Wordlist',
      text: 'A folder for archives. It alone also holds the verdicts on pairs.',
      ending: '',
    },
    lift: { label: 'LIFT', text: 'For FieldWorks and other dictionary tools.', ending: '.lift' },
    nexus: { label: 'NEXUS', text: 'A binary matrix of sets, for phylogenetic programs.', ending: '.nex' },
    review: {
      label: 'Review sheet',
      text: 'Pairs for a colleague to judge in Excel. Import it when it comes back.',
      ending: ' review.xlsx',
    },
  };

  let format = $state<ExportFormat>('xlsx');
  let chosen = $state<string[]>([]);

  async function run() {
    const out =
      format === 'cldf'
        ? await pickFolder('Choose a folder for the dataset')
        : await pickOut('Export', `${project.info?.name}${FORMATS[format].ending}`);
    if (!out) return;
    const request = { out: out.handle, format, languages: chosen.length ? chosen : undefined };
    closeDialog();
    if (await act('lexicon.export', request)) notify(`Exported ${out.name}.`);
  }
</script>

<Dialog title="Export the lexicon" width={520} confirm="Export…" onconfirm={run} onclose={closeDialog}>
  <Options label="Format" options={FORMATS} bind:value={format} />
  <details>
    <summary>Only some languages</summary>
    <div class="row">
      {#each project.languages as { id, name } (id)}<label>
          <input type="checkbox" value={name} bind:group={chosen} />{name}
        </label>{/each}
    </div>
  </details>
</Dialog>
