<script lang="ts">
  import { search } from './search.ts';

  let { query }: { query: string } = $props();

  const hits = $derived(search(query));
  let list = $state<HTMLElement>();
  const links = () => [...(list?.querySelectorAll('a') ?? [])];

  export const openFirst = (): void => links()[0]?.click();

  export function step(by: number): void {
    const at = links().findIndex((link) => link === document.activeElement);
    links()[at + by]?.focus();
  }
</script>

<section class="scroll padded" aria-label="Search results" bind:this={list}>
  <h1 class="unseen">Search results</h1>
  <p class="muted" role="status">{hits.length ? '' : `Nothing in the manual matches “${query}”. Try another word.`}</p>
  {#each hits as { id, title, heading, excerpt } (id)}
    <a href="#{id}">
      <strong>{title}{heading ? ` › ${heading}` : ''}</strong>
      <span>
        {#each excerpt as { text, marked }, i (i)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}
      </span>
    </a>
  {/each}
</section>

<style>
  a {
    display: grid;
    padding: 8px;
    border-radius: var(--radius);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    background: var(--hover);
  }
  span {
    color: var(--text);
  }
</style>
