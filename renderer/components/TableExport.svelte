<!-- @component Buttons that copy a table or save it as CSV. The first row is the header. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import type { Cell } from '#core/formats/grid.ts';
  import { bridge } from '../state/bridge.ts';
  import { saveData } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';

  let { label, rows }: { label: string; rows: () => Cell[][] | Promise<Cell[][]> } = $props();

  const csv = () => import('#core/formats/grid.ts');

  async function copy() {
    bridge.copy((await csv()).toCsv(await rows(), '\t'));
    notify('Copied. Paste it into a spreadsheet.');
  }

  const save = () => saveData(`${label}.csv`, async () => (await csv()).toCsvFile(await rows()));
</script>

<span>
  <button type="button" class="quiet muted" aria-label="Copy the table {label}" title="Copy the table" onclick={copy}>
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
