<script lang="ts">
  import type { ProjectInfo } from '#core/contract/project.ts';
  import { explain } from '#core/errors.ts';
  import Empty from '../components/Empty.svelte';
  import ErrorMessages from '../components/ErrorMessages.svelte';
  import { SCREENS } from '../screens/index.ts';
  import { useActions } from '../state/actions.svelte.ts';
  import { go, navigation } from '../state/navigation.svelte.ts';
  import { remembered } from '../state/project.svelte.ts';
  import Navigation from './Navigation.svelte';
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
  <Navigation {info} current={current.id} />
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
  .notice {
    border-radius: 0;
  }
</style>
