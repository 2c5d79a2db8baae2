<!-- @component Aligned sentences side by side, each of which can be pinned to the case. -->
<script lang="ts" module>
  import type { Example } from '#core/corpus/concordance.ts';

  export interface Pins {
    has: (example: Example) => boolean;
    toggle: (example: Example) => void;
  }
</script>

<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import MarkedText from '../../components/MarkedText.svelte';

  let { examples, pins }: { examples: Example[]; pins: Pins } = $props();
</script>

{#each examples as example (example.line)}
  <div>
    <MarkedText pieces={example.first} />
    <MarkedText pieces={example.second} />
    <button
      class="quiet"
      aria-label="Pin line {example.line}"
      title="Pin line {example.line} to the case"
      aria-pressed={pins.has(example)}
      onclick={() => pins.toggle(example)}
    >
      <Pin />
    </button>
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    gap: 14px;
    align-items: start;
    padding-block: 6px;
    border-bottom: 1px solid var(--border);
    overflow-wrap: anywhere;
  }
</style>
