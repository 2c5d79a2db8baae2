<!-- @component The screens by heading. A heading folds its screens away, for those who never need them. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { ProjectInfo } from '#core/contract/project.ts';
  import { SCREENS } from '../screens/index.ts';
  import { go } from '../state/navigation.svelte.ts';
  import { remembered } from '../state/project.svelte.ts';

  let { info, current }: { info: ProjectInfo; current: string } = $props();

  const open = remembered('navigation', Object.fromEntries(Object.keys(SCREENS).map((heading) => [heading, true])));

  // The browser reports its own folding late, after a key may have chosen one of the folded screens.
  function fold(event: MouseEvent, heading: string) {
    event.preventDefault();
    open[heading] = !open[heading];
  }

  // Neither the screen that the user has come to nor a conflict stays out of sight.
  $effect(() => {
    for (const [heading, screens] of Object.entries(SCREENS))
      if (screens.some(({ id }) => id === current || (id === 'team' && info.conflicts))) open[heading] = true;
  });
</script>

<nav aria-label="Screens">
  <p class="name clipped" title={info.name}>{info.name}</p>
  {#each Object.entries(SCREENS) as [heading, screens] (heading)}
    <details open={open[heading]}>
      <summary onclick={(event) => fold(event, heading)}>{heading} <ChevronDown /></summary>
      {#each screens as screen (screen.id)}
        <button
          class="quiet"
          title={screen.purpose}
          aria-current={screen.id === current ? 'page' : undefined}
          onclick={() => go(screen.id)}
        >
          <screen.icon />
          {screen.title}
          {#if screen.id === 'team' && info.conflicts}<span class="badge bad" title="Conflicts to settle">
              {info.conflicts}
            </span>{/if}
        </button>
      {/each}
    </details>
  {/each}
</nav>

<style>
  nav {
    padding: 0 8px 8px;
    overflow: auto;
    border-right: 1px solid var(--border);
    background: var(--panel);
  }
  .name {
    padding: 13px 8px 2px;
    font-weight: 600;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 24px;
    margin-top: 8px;
    padding-left: 8px;
    color: var(--muted);
    font-size: 11px;
    letter-spacing: 0.04em;
    text-transform: uppercase;
    user-select: none;
  }
  details[open] summary:not(:hover, :focus-visible) :global(svg) {
    visibility: hidden;
  }
  details:not([open]) summary :global(svg) {
    rotate: -90deg;
  }
  button {
    display: flex;
    gap: 8px;
    justify-content: start;
    width: 100%;
    min-height: 28px;
    padding-inline: 8px;
  }
  button[aria-current],
  button[aria-current]:hover {
    background: var(--selected);
    color: var(--accent);
  }
</style>
