<!-- @component The main keys for coding, shown while the pane that it is in has the focus. -->
<script lang="ts">
  let { byMorpheme }: { byMorpheme: boolean } = $props();
</script>

<p class="foot muted keys">
  <span><kbd>1</kbd>–<kbd>9</kbd> move to that group</span>
  <span><kbd>N</kbd> new group</span>
  <span><kbd>G</kbd> choose the group</span>
  <span><kbd>→</kbd> next group</span>
  {#if byMorpheme}
    <span><kbd>F</kbd> set of another concept</span>
    <span><kbd>Shift</kbd> <kbd>←</kbd> <kbd>→</kbd> caret</span>
    <span><kbd>+</kbd> split or join</span>
    <span><kbd>L</kbd> gloss</span>
  {:else}
    <span><kbd>D</kbd> doubtful</span>
    <span><kbd>B</kbd> borrowed</span>
    <span><kbd>[</kbd> <kbd>]</kbd> other concept</span>
  {/if}
</p>

<style>
  :global(section:not(:focus-within)) > .keys {
    visibility: hidden;
  }
</style>
