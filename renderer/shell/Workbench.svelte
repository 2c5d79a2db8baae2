<script lang="ts">
  import type { ProjectInfo } from '#core/contract/project.ts';
  import { explain } from '#core/errors.ts';
  import Empty from '../components/Empty.svelte';
  import ErrorMessages from '../components/ErrorMessages.svelte';
  import { SCREENS } from '../screens/index.ts';
  import { useActions } from '../state/actions.svelte.ts';
  import { go, navigation } from '../state/navigation.svelte.ts';
  import { remembered } from '../state/project.svelte.ts';
  import ReplacedFile from './ReplacedFile.svelte';
  import StatusBar from './StatusBar.svelte';
  import UnsavedTexts from './UnsavedTexts.svelte';

  let { info }: { info: ProjectInfo } = $props();

  const screens = Object.values(SCREENS).flat();
  const last = remembered('screen', { id: 'words' });
  navigation.route = navigation.first ?? { screen: last.id, params: {} };
  [navigation.trail, navigation.first] = [[], undefined];
  const current = $derived(screens.find(({ id }) => id === navigation.route.screen) ?? screens[0]!);

  $effect(() => void (last.id = current.id));

  let failure = $state('');

  function onerror(error: unknown) {
    console.error(error);
    failure = explain(error);
  }

  useActions(() =>
    screens.map(({ id, title }, i) => ({
      label: `Go to ${title}`,
      key: i < 9 ? `Mod+${i + 1}` : undefined,
      run: () => go(id),
    })),
  );
</script>

<div class="workbench">
  <nav aria-label="Screens">
    <p class="name clipped" title={info.name}>{info.name}</p>
    {#each Object.entries(SCREENS) as [heading, group] (heading)}
      <p class="heading">{heading}</p>
      {#each group as screen (screen.id)}
        <button class="quiet" aria-current={screen === current ? 'page' : undefined} onclick={() => go(screen.id)}>
          <screen.icon />
          {screen.title}
          {#if screen.id === 'team' && info.conflicts}<span class="badge bad" title="Conflicts to settle">
              {info.conflicts}
            </span>{/if}
        </button>
      {/each}
    {/each}
  </nav>
  <main class="fill">
    {#if info.readOnly}<p class="notice warning" role="status">{info.readOnly}</p>{/if}
    {#key current}
      <svelte:boundary {onerror}>
        {#await current.load() then { default: Screen }}<Screen />{/await}
        {#snippet failed(_, reset)}
          <Empty title="This screen cannot be shown" text="Your work is saved. {failure}">
            <button onclick={reset}>Show it again</button>
          </Empty>
        {/snippet}
      </svelte:boundary>
    {/key}
    <ReplacedFile {info} />
    <UnsavedTexts />
    <ErrorMessages />
  </main>
  <StatusBar {info} />
</div>

<style>
  .workbench {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 164px minmax(0, 1fr);
    height: 100vh;
  }
  nav {
    display: flex;
    flex-direction: column;
    padding: 0 8px 8px;
    overflow: auto;
    border-right: 1px solid var(--border);
    background: var(--panel);
  }
  .name {
    flex: none;
    padding: 13px 8px 2px;
    font-weight: 600;
  }
  .heading {
    padding: 12px 8px 3px;
    color: var(--muted);
    font-size: 11px;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  nav button {
    gap: 8px;
    justify-content: start;
    min-height: 28px;
    padding-inline: 8px;
  }
  nav button[aria-current],
  nav button[aria-current]:hover {
    background: var(--selected);
    color: var(--accent);
  }
  .notice {
    border-radius: 0;
  }
</style>
