<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, isRunning, query } from '../../state/engine.svelte.ts';
  import { useGuide } from '../../state/help.ts';
  import { go, navigation } from '../../state/navigation.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import Changes from './Changes.svelte';
  import Irregular from './Irregular.svelte';
  import Loans from './Loans.svelte';
  import Network from './Network.svelte';
  import Patterns from './Patterns.svelte';
  import Predictions from './Predictions.svelte';
  import ProtoForms from './ProtoForms.svelte';
  import SharedCognates from './SharedCognates.svelte';
  import Tree from './Tree.svelte';
  import { provideAttested, provideView, rememberedView, TABS } from './view.svelte.ts';

  const view = provideView(rememberedView());
  const { tab: wanted = '' } = navigation.route.params;
  if (wanted in TABS) view.tab = wanted as keyof typeof TABS;

  const wordless = query('comparison.wordless', () => ({}), ['language', 'word']);
  const attested = $derived(project.languages.filter(({ id }) => !wordless.value?.includes(id)));
  provideAttested(() => attested);

  // A language may have been deleted since it was chosen.
  $effect.pre(() => {
    const exists = (id: string) => project.languages.some((language) => language.id === id);
    if (!view.tree.languages.every(exists)) view.tree.languages = view.tree.languages.filter(exists);
    if (view.tree.outgroup && !exists(view.tree.outgroup)) view.tree.outgroup = '';
    if (!exists(view.language)) view.language = project.languages.find(({ proto }) => !proto)?.id ?? '';
  });

  const PAGES = {
    patterns: Patterns,
    irregular: Irregular,
    predictions: Predictions,
    proto: ProtoForms,
    changes: Changes,
    loans: Loans,
    shared: SharedCognates,
    tree: Tree,
    network: Network,
  };
  const GUIDES: Partial<Record<keyof typeof TABS, string>> = {
    predictions: 'predict-words',
    proto: 'reconstruct',
    changes: 'reconstruct',
    loans: 'find-loans',
    shared: 'build-a-tree',
    tree: 'build-a-tree',
    network: 'build-a-tree',
  };
  useGuide(() => GUIDES[view.tab]);
  const Page = $derived(PAGES[view.tab]);
  const sets = query('sets.find', () => ({}), ['cognateSet count']);
  const hasSets = $derived(Boolean(sets.value?.length));
  const canReport = $derived(hasSets && !isRunning('comparison.prepare'));

  async function appendix() {
    if (await act('comparison.prepare', { spelling: view.spelling, tree: view.tree }))
      go('reports', { preset: 'comparative' });
  }

  useActions(() => [
    ...Object.entries(TABS).map(([tab, title], i) => ({
      label: `Show ${title}`,
      key: String(i + 1),
      run: () => (view.tab = tab as keyof typeof TABS),
    })),
    { label: 'Write the comparative appendix', key: 'w', enabled: canReport, run: appendix },
  ]);
</script>

<Screen title="Comparison">
  {#snippet controls()}
    <Tabs label="View" tabs={TABS} bind:value={view.tab} />
    <span class="spacer"></span>
    <button
      disabled={!canReport}
      title="Saves the patterns and the tree as they are now, and opens them in Reports"
      onclick={appendix}
    >
      Appendix <kbd>W</kbd>
    </button>
  {/snippet}

  {#if hasSets || view.tab === 'loans'}
    <Page />
  {:else if sets.value}
    <Empty
      title="No cognate sets yet"
      text="Sound laws, predictions and trees come from the sets. Let Kinword propose them, or group the words yourself."
    >
      <button class="primary" onclick={() => go('proposals')}>Go to Proposals</button>
      <button onclick={() => go('concepts')}>Go to Concepts</button>
    </Empty>
  {/if}
</Screen>
