<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Split from '@lucide/svelte/icons/split';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import ErrorMessages from '../components/ErrorMessages.svelte';
  import { bridge } from '../state/bridge.ts';
  import { compareLanguages, createProject, createWordList, openProject } from './project-actions.ts';

  const CHOICES = [
    {
      icon: BookOpen,
      title: 'Try the sample',
      text: 'Five Romance languages, a model-labelled lexicon and a short corpus. It works offline.',
      run: () => createProject(true),
    },
    {
      icon: Split,
      title: 'Compare two languages',
      text: 'List their cognates and false friends, with no files and no download.',
      run: compareLanguages,
    },
    {
      icon: FilePlus,
      title: 'New project',
      text: 'Start from your own word lists and corpora.',
      run: () => createProject(false),
    },
    {
      icon: ListPlus,
      title: 'New word list',
      text: 'Type words into Swadesh’s or the Leipzig–Jakarta list.',
      run: createWordList,
    },
    { icon: FolderOpen, title: 'Open a project', text: 'Yours, or a copy from a colleague.', run: () => openProject() },
  ];
</script>

<main>
  <h1 class="form">Kinword</h1>
  <p class="muted">Cognates, borrowings, false friends and mutual intelligibility.</p>
  <div class="choices">
    {#each CHOICES as choice (choice.title)}
      <button onclick={choice.run}>
        <choice.icon />
        <strong>{choice.title}</strong>
        <span class="muted">{choice.text}</span>
      </button>
    {/each}
  </div>
  <ErrorMessages />
  {#await bridge.recent() then recent}
    {#if recent.length}<h2>Recent projects</h2>{/if}
    {#each recent as file (file.handle)}
      <button class="quiet recent" onclick={() => openProject(file)}>
        {file.name.replace(/\.kinword$/, '')} <span class="muted clipped">{file.folder}</span>
      </button>
    {/each}
  {/await}
</main>

<style>
  main {
    max-width: 1040px;
    margin: 14vh auto 0;
    padding: 0 24px;
  }
  h1 {
    font-size: 40px;
    font-weight: 400;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(170px, 1fr));
    gap: 12px;
    margin: 28px 0;
  }
  .choices button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    padding: 16px;
    text-align: left;
  }
  .choices :global(svg) {
    width: 22px;
    height: 22px;
    color: var(--accent);
  }
  .recent {
    display: flex;
    justify-content: start;
    width: 100%;
    margin-left: -6px;
    white-space: nowrap;
  }
</style>
