<!-- @component The long work that is going on, each piece with its progress and a way to cancel it. -->
<script lang="ts">
  import { bridge } from '../state/bridge.ts';
  import { tasks } from '../state/engine.svelte.ts';
</script>

{#each Object.entries(tasks) as [id, { fraction, message }] (id)}
  <span class="task" role="status">
    <span class="clipped">{message || 'Working'}</span>
    {#if fraction === null}<progress aria-label={message || 'Working'}></progress>{:else}<progress
        aria-label={message || 'Working'}
        value={fraction || 0}
      ></progress>{/if}
    <button type="button" class="link" aria-label="Stop: {message}" onclick={() => bridge.cancel(id)}>Stop</button>
  </span>
{/each}

<style>
  .task {
    display: flex;
    gap: 8px;
    align-items: center;
    min-width: 0;
    margin-right: 8px;
  }
  progress {
    flex: none;
    width: 110px;
  }
</style>
