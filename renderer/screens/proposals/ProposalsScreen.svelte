<script lang="ts">
  import NoWords from '../../components/NoWords.svelte';
  import Screen from '../../components/Screen.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { startImport } from '../../state/dialogs.svelte.ts';
  import { isRunning, query } from '../../state/engine.svelte.ts';
  import Audit from './Audit.svelte';
  import Evaluation from './Evaluation.svelte';
  import Queue from './Queue.svelte';
  import SearchDialog from './SearchDialog.svelte';

  let tab = $state<'queue' | 'audit' | 'accuracy'>('queue');
  let asking = $state(false);
  const searching = $derived(isRunning('proposals.find'));
  const found = query('proposals.sources', () => ({}), ['word count', 'resource', 'run', 'proposal count']);
  const sources = $derived(found.value?.sources ?? []);
  const canSearch = $derived(sources.length > 0 && !searching);
  const search = () => (asking = true);

  useActions(() => [{ label: 'Find cognates…', key: 'f', enabled: canSearch, run: search }]);

  async function follow(run: Promise<unknown>) {
    [asking, tab] = [false, 'queue'];
    await run;
    found.refresh();
  }
</script>

<Screen title="Proposals">
  {#snippet controls()}
    <Tabs label="View" tabs={{ queue: 'Queue', audit: 'Audit', accuracy: 'Accuracy' }} bind:value={tab} />
    <span class="spacer"></span>
    {#if found.value?.latest?.stale}
      <span class="badge warning">The data has changed since the last search</span>
    {/if}
    <button class="primary" disabled={!canSearch} onclick={search}>Find cognates… <kbd>F</kbd></button>
  {/snippet}

  {#if found.value && !sources.length}
    <NoWords
      title="Nothing to search yet"
      text="Kinword proposes cognates from a word list, a parallel corpus or the words of two languages. You then accept or reject them."
    >
      <button onclick={() => startImport('corpus')}>Import a corpus…</button>
    </NoWords>
  {:else if found.value && tab === 'queue'}
    <Queue {searching} onsearch={search} />
  {:else if tab === 'audit'}
    <Audit />
  {:else if tab === 'accuracy'}
    <Evaluation />
  {/if}
</Screen>

{#if asking}<SearchDialog {sources} onclose={() => (asking = false)} onstart={follow} />{/if}
