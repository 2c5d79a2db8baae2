<script lang="ts">
  import Guide from '../components/Guide.svelte';
  import Backups from '../dialogs/Backups.svelte';
  import Export from '../dialogs/Export.svelte';
  import ImportCorpus from '../dialogs/ImportCorpus.svelte';
  import ImportLexicon from '../dialogs/ImportLexicon.svelte';
  import Merge from '../dialogs/Merge.svelte';
  import Palette from '../dialogs/Palette.svelte';
  import SaveCopy from '../dialogs/SaveCopy.svelte';
  import Shortcuts from '../dialogs/Shortcuts.svelte';
  import { dialogs, type AppDialog } from '../state/dialogs.svelte.ts';

  const GUIDES: Partial<Record<AppDialog['kind'], string>> = {
    export: 'export-the-lexicon',
    copy: 'work-with-a-colleague',
    merge: 'work-with-a-colleague',
    backups: 'keep-your-work-safe',
    lexicon: 'import-a-word-list',
    corpus: 'import-a-corpus',
  };
</script>

<!-- An each block keeps a dialog's properties readable while it closes. -->
{#each dialogs.open ? [dialogs.open] : [] as open (open)}
  <Guide name={GUIDES[open.kind]} />
  {#if open.kind === 'palette'}<Palette />
  {:else if open.kind === 'shortcuts'}<Shortcuts />
  {:else if open.kind === 'export'}<Export />
  {:else if open.kind === 'copy'}<SaveCopy />
  {:else if open.kind === 'merge'}<Merge file={open.file} backup={open.backup} />
  {:else if open.kind === 'backups'}<Backups file={open.file} problem={open.problem} />
  {:else if open.kind === 'lexicon'}<ImportLexicon files={open.files} as={open.as} />
  {:else if open.kind === 'corpus'}<ImportCorpus files={open.files} name={open.name} licence={open.licence} />{/if}
{/each}
