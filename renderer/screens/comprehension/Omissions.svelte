<!-- @component Names what an import or an export left out, until the user has read it. -->
<script lang="ts" module>
  export interface Omitted {
    heading: string;
    lines: string[];
  }
</script>

<script lang="ts">
  let { omitted = $bindable() }: { omitted: Omitted | undefined } = $props();
</script>

{#if omitted?.lines.length}
  <div class="notice warning" role="alert">
    <div class="row">
      <strong class="spacer">{omitted.heading}</strong>
      <button type="button" onclick={() => (omitted = undefined)}>Dismiss</button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul tabindex="0" aria-label={omitted.heading}>
      {#each omitted.lines as line, i (i)}<li>{line}</li>{/each}
    </ul>
  </div>
{/if}

<style>
  ul {
    max-height: 110px;
    margin: 0;
    overflow: auto;
  }
</style>
