<!-- @component A target's mark in a table. A guess has a question mark and a dashed outline, as it has under the word. -->
<script lang="ts" module>
  export { markCell };
</script>

{#snippet markCell({ mark, guessed }: { mark: string; guessed: boolean })}
  {#if guessed}
    <span
      class="muted"
      style:border="1px dashed var(--outline)"
      style:border-radius="var(--radius)"
      style:padding="0 4px"
      title="Guessed from likeness: the lexicon does not say"
    >
      {mark}?
    </span>
  {:else}
    {mark}
  {/if}
{/snippet}
