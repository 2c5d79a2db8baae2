<script lang="ts">
  import type { ExportFormat, NexusOptions } from '#core/contract/exports.ts';
  import Choice from '../components/Choice.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { pickFolder, pickOut } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import { project } from '../state/project.svelte.ts';
  import Options from './Options.svelte';

  const FORMATS: Record<ExportFormat, { label: string; text: string; ending: string }> = {
    xlsx: { label: 'Excel workbook', text: 'A word a row, with its sets, loans and verdicts.', ending: '.xlsx' },
    csv: { label: 'CSV', text: 'The same table as plain text.', ending: '.csv' },
    edictor: { label: 'EDICTOR and LingPy', text: 'Tab-separated, with cognate IDs and alignments.', ending: '.tsv' },
    cldf: { label: 'CLDF Wordlist', text: 'A folder for archives, with the bibliography.', ending: '' },
    lift: { label: 'LIFT', text: 'For FieldWorks. Imported entries go back with your edits.', ending: '.lift' },
    nexus: { label: 'NEXUS', text: 'A binary matrix of sets, for phylogenetic programs.', ending: '.nex' },
    review: {
      label: 'Review sheet',
      text: 'Pairs for a colleague to judge in Excel. Import it when it comes back.',
      ending: ' review.xlsx',
    },
  };

  let format = $state<ExportFormat>('xlsx');
  let chosen = $state<string[]>([]);
  let unit = $state<NonNullable<NexusOptions['unit']> | ''>('');
  const nexus = $state<NexusOptions>({ for: 'splitstree', loans: 'missing', doubtful: false });
  const choice = $derived({
    format,
    languages: chosen.length ? [...chosen] : undefined,
    ...(format === 'nexus' && { ...nexus, unit: unit || undefined }),
  });
  const losses = query('lexicon.losses', () => choice);

  async function run() {
    const request = choice;
    const out =
      format === 'cldf'
        ? await pickFolder('Choose a folder for the dataset')
        : await pickOut('Export', `${project.info?.name}${FORMATS[format].ending}`);
    if (!out) return;
    closeDialog();
    if (await act('lexicon.export', { out: out.handle, ...request })) notify(`Exported ${out.name}.`);
  }
</script>

<Dialog
  title="Export the lexicon"
  width={940}
  confirm="Export…"
  disabled={!losses.current}
  onconfirm={run}
  onclose={closeDialog}
>
  <div class="columns">
    <div class="stack">
      <Options label="Format" options={FORMATS} bind:value={format} />
      <details>
        <summary>Only some languages</summary>
        <div class="row">
          {#each project.languages as { id, name } (id)}<label>
              <input type="checkbox" value={name} bind:group={chosen} />{name}
            </label>{/each}
        </div>
      </details>
    </div>
    <div class="stack">
      {#if format === 'nexus'}
        <div class="row">
          <Choice
            label="For"
            options={{ splitstree: 'SplitsTree', mrbayes: 'MrBayes', beast: 'BEAST 2' }}
            bind:value={nexus.for}
          />
          <Choice
            label="Sets of"
            options={{ '': 'Whichever codes more', words: 'Whole words', morphemes: 'Morphemes' }}
            bind:value={unit}
          />
          <Choice
            label="Loans"
            options={{ missing: 'Leave them out', separate: 'A character for each', cognate: 'Count as cognate' }}
            bind:value={nexus.loans}
          />
          <label><input type="checkbox" bind:checked={nexus.doubtful} /> Count doubtful links</label>
        </div>
      {/if}
      <section class="card stack" aria-label="What the export will not hold" aria-live="polite">
        {#if losses.error && !losses.loading}
          <p class="error">{losses.error}</p>
        {:else if !losses.current}
          <p class="muted">Checking what this format can hold…</p>
        {:else if losses.current.length}
          <h3>The export will not hold</h3>
          <ul>
            {#each losses.current as { kind, text } (kind)}<li>{text}</li>{/each}
          </ul>
        {:else}
          <p>The export will hold the whole lexicon.</p>
        {/if}
      </section>
      {#if format !== 'nexus' && format !== 'review'}
        <p class="muted">Alignments that nobody has edited are computed for the export, and marked as computed.</p>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px;
    align-items: start;
  }
  ul {
    margin: 0;
    padding-left: 18px;
  }
  li + li {
    margin-top: 4px;
  }
</style>
