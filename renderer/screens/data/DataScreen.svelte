<script lang="ts">
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { dialogs, startImport } from '../../state/dialogs.svelte.ts';
  import { useGuide } from '../../state/help.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import Catalogue from './Catalogue.svelte';
  import Resources from './Resources.svelte';
  import Sources from './Sources.svelte';

  let tab = $derived(navigation.route.params['tab'] ?? 'resources');

  useGuide(() => ({ catalogue: 'get-public-data', sources: 'cite-sources' })[tab]);
</script>

<Screen title="Data">
  {#snippet controls()}
    <Tabs
      label="Views"
      tabs={{ resources: 'In this project', sources: 'Bibliography', catalogue: 'Catalogue' } as Record<string, string>}
      bind:value={tab}
    />
    <span class="spacer"></span>
    <button onclick={() => startImport('lexicon')}>Import a lexicon…</button>
    <button onclick={() => startImport('corpus')}>Import a corpus…</button>
    <button onclick={() => (dialogs.open = { kind: 'export' })}>Export…</button>
  {/snippet}

  {#if tab === 'resources'}<Resources />{:else if tab === 'sources'}<Sources />{:else}<Catalogue />{/if}
</Screen>
