<script lang="ts">
  import type { Source } from '#core/lexicon/records.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Empty from '../../components/Empty.svelte';
  import { dialogs } from '../../state/dialogs.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickFiles } from '../../state/files.ts';

  const sources = query('sources.list', () => ({}), ['source']);
  let selected = $state.raw<Source>();

  async function importBibtex() {
    const files = await pickFiles('Import BibTeX', ['bib'], true);
    if (files.length) dialogs.open = { kind: 'lexicon', files };
  }
</script>

{#if sources.value?.length}
  <DataTable
    label="Sources"
    rows={sources.value}
    key={({ id }) => id}
    bind:selected
    columns={[
      { label: 'Key', width: '200px', value: ({ key }) => key },
      { label: 'Citation', value: ({ citation }) => citation },
    ]}
  >
    {#snippet footer()}
      <button class="link" onclick={importBibtex}>Import BibTeX…</button>
      <button
        class="link"
        disabled={!selected}
        onclick={() => act('records.remove', { table: 'source', ids: [selected?.id ?? ''] })}
      >
        Delete the source
      </button>
    {/snippet}
  </DataTable>
{:else if sources.value}
  <Empty title="No sources yet" text="Words and sets cite sources by key, and reports list them in a bibliography.">
    <button class="primary" onclick={importBibtex}>Import BibTeX…</button>
  </Empty>
{/if}
