<!-- @component A sentence with some of its words marked. -->
<script lang="ts">
  import type { Marked } from '#core/corpus/concordance.ts';

  let { pieces }: { pieces: Marked } = $props();
</script>

<span class="form">
  {#each pieces as { text, marked }, i (i)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}
</span>
