<!-- @component Buttons that copy a table or save it as CSV. The first row is the header. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import type { Cell } from '#core/formats/grid.ts';
  import { count } from '#core/text/normalise.ts';
  import { bridge } from '../state/bridge.ts';
  import { saveData } from '../state/files.ts';
  import { notify, report } from '../state/messages.svelte.ts';
  import { getExportNote } from './export-note.ts';

  let { label, rows }: { label: string; rows: () => Cell[][] | Promise<Cell[][]> } = $props();

  const csv = () => import('#core/formats/grid.ts');

  const note = getExportNote();
  const withNote = (all: Cell[][]) => (note() ? [...all, [`# ${note()}`]] : all);

  async function copy() {
    const all = await rows();
    bridge.copy((await csv()).toCsv(withNote(all), '\t'));
    notify(`Copied ${count(all.length - 1, 'row')}. Paste them into a spreadsheet.`);
  }

  const save = () =>
    saveData(`${label}.csv`, async () => (await csv()).toCsvFile(withNote(await rows()))).catch(report);
</script>

<span>
  <button
    type="button"
    class="quiet muted"
    aria-label="Copy the table {label}"
    title="Copy the table"
    onclick={() => copy().catch(report)}
  >
    <Copy />
  </button>
  <button
    type="button"
    class="quiet muted"
    aria-label="Save the table {label} as CSV"
    title="Save as CSV"
    onclick={save}
  >
    <Download />
  </button>
</span>

<style>
  span {
    display: inline-flex;
  }
</style>
