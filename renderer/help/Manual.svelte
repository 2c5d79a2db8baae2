<!-- @component The window of the manual. The address holds the page and its anchor, so the history is the browser's. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { keyLabel, shortcutsOf } from '../state/keys.ts';
  import Contents from './Contents.svelte';
  import Page from './Page.svelte';
  import { INDEX, PAGES } from './pages.ts';
  import Results from './Results.svelte';

  function placeInAddress() {
    const [page = '', anchor = ''] = decodeURIComponent(location.hash).slice(1).split('#');
    return { page: PAGES.has(page) ? page : INDEX, anchor };
  }

  let place = $state.raw(placeInAddress());
  let query = $state('');
  let field = $state<HTMLInputElement>();
  let results = $state<Results>();

  function arrive() {
    place = placeInAddress();
    query = '';
  }

  // Unlike hashchange, this also comes when the page that is asked for is the one behind the search results.
  $effect(() => {
    navigation.addEventListener('navigatesuccess', arrive);
    return () => navigation.removeEventListener('navigatesuccess', arrive);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      if (query) query = '';
      else window.close();
    } else if (event.key === 'ArrowDown' && results) results.step(1);
    else if (event.key === 'ArrowUp' && results) results.step(-1);
    else if (event.key === 'Enter' && event.target === field) results?.openFirst();
    else if (event.altKey && event.key === 'ArrowLeft' && !results) history.back();
    else if (event.altKey && event.key === 'ArrowRight' && !results) history.forward();
    else if (shortcutsOf(event).includes('mod+f')) field?.select();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<header class="toolbar">
  <button class="quiet" aria-label="Back" title="Back" onclick={() => (results ? (query = '') : history.back())}>
    <ArrowLeft />
  </button>
  <button class="quiet" aria-label="Forward" title="Forward" onclick={() => history.forward()}><ArrowRight /></button>
  <a href="#{INDEX}">Contents</a>
  <input
    bind:this={field}
    bind:value={query}
    type="search"
    class="spacer"
    aria-label="Search the manual"
    placeholder="Search the manual ({keyLabel('Mod+F')})"
    maxlength="200"
  />
</header>
<div class="split">
  <Contents page={place.page} />
  <main class="fill">
    {#if query.trim()}<Results bind:this={results} {query} />{/if}
    <Page {place} hidden={Boolean(query.trim())} />
  </main>
</div>

<style>
  a {
    margin-right: 8px;
  }
</style>
