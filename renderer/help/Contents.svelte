<script lang="ts">
  import { contents } from './markdown.ts';

  let { page }: { page: string } = $props();

  const groups = contents();
  const reveal = (link: HTMLElement) => void link.scrollIntoView({ block: 'nearest' });
</script>

<nav class="panel" aria-label="Contents">
  {#each groups as { heading, depth, pages }, i (i)}
    <p class={depth === 2 ? 'part' : 'group muted'}>{heading}</p>
    {#each pages as { file, title } (file)}
      <a href="#{file}" aria-current={file === page ? 'page' : undefined} {@attach file === page && reveal}>{title}</a>
    {/each}
  {/each}
</nav>

<style>
  nav.panel {
    gap: 0;
    width: 220px;
    padding: 0 8px 12px;
    scroll-padding: 80px;
  }
  .part {
    padding: 14px 8px 3px;
    font-weight: 600;
  }
  .group {
    padding: 10px 8px 2px;
    font-size: 11px;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  a {
    padding: 3px 8px;
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--hover);
  }
  a[aria-current] {
    background: var(--selected);
    color: var(--accent);
  }
  @media (width < 720px) {
    nav.panel {
      display: none;
    }
  }
</style>
