<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import ErrorMessages from '../components/ErrorMessages.svelte';
  import { SCREENS } from '../screens/index.ts';
  import { bridge } from '../state/bridge.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { createProject, openProject } from './project-actions.ts';
  import { makeSample, showSample, TASKS } from './welcome-tasks.ts';

  const screens = Object.values(SCREENS).flat();
</script>

<main>
  <header>
    <h1 class="form">Kinword</h1>
    <p class="muted" role="status">
      {navigation.creating ? 'Making the project…' : 'Cognates, borrowings, false friends and mutual intelligibility.'}
    </p>
    <ErrorMessages />
  </header>
  <section aria-labelledby="tasks" inert={navigation.creating}>
    <h2 id="tasks">What do you want to do?</h2>
    {#each TASKS as { title, text, screen, starts } (title)}
      {const Icon = $derived(screens.find(({ id }) => id === screen)!.icon)}
      <div class="task" role="group" aria-label={title}>
        <Icon />
        <div>
          <h3>{title}</h3>
          <p class="muted">{text}</p>
          <div class="row">
            {#each Object.entries(starts) as [label, start] (label)}<button onclick={start}>{label}</button>{/each}
            <button class="link" onclick={() => showSample(screen)}>See it in the sample</button>
          </div>
        </div>
      </div>
    {/each}
  </section>
  <section class="projects" aria-labelledby="projects" inert={navigation.creating}>
    <h2 id="projects">Projects</h2>
    <button onclick={() => openProject()}><FolderOpen /> Open a project</button>
    <button onclick={() => createProject('Untitled')}><FilePlus /> New project</button>
    <button onclick={makeSample}><BookOpen /> Try the sample</button>
    <p class="muted">
      The sample has five Romance languages and works offline.
      <button class="link" onclick={() => bridge.help('tutorial.md')}>Read the ten-minute tutorial</button>
    </p>
    {#await bridge.recent() then recent}
      {#if recent.length}<h2 class="later">Recent projects</h2>{/if}
      {#each recent as file (file.handle)}
        <button class="quiet" title={file.folder} onclick={() => openProject(file)}>
          <span class="name clipped">{file.name.replace(/\.kinword$/, '')}</span>
          <span class="muted clipped">{file.folder}</span>
        </button>
      {/each}
    {/await}
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 640px) 280px;
    gap: 20px 56px;
    place-content: safe center;
    height: 100vh;
    padding: 16px 24px;
    overflow: auto;
  }
  header {
    grid-column: 1 / -1;
  }
  h1 {
    font-size: 36px;
    font-weight: 400;
  }
  h2 {
    margin-bottom: 8px;
  }
  h3 {
    color: inherit;
    font-size: 14px;
    letter-spacing: normal;
    text-transform: none;
  }
  .task {
    display: flex;
    gap: 14px;
    padding: 12px 0;
    border-top: 1px solid var(--border);
  }
  .task > :global(svg) {
    width: 22px;
    height: 22px;
    color: var(--accent);
  }
  .task .row {
    margin-top: 6px;
  }
  .projects {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .projects h2 {
    margin-bottom: 2px;
  }
  .projects > button {
    justify-content: start;
    white-space: nowrap;
  }
  .later {
    margin-top: 18px;
  }
  .name {
    flex: none;
    max-width: 70%;
  }
</style>
