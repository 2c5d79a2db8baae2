<!-- @component Text that was typed but did not reach the project. It stays, across restarts too, until it is discarded. -->
<script lang="ts">
  import { bridge } from '../state/bridge.ts';
  import { forgetText, recallUnsavedTexts, unsavedTexts } from '../state/drafts.svelte.ts';
  import { notify } from '../state/messages.svelte.ts';

  recallUnsavedTexts();

  function copy(text: string) {
    bridge.copy(text);
    notify('Copied the text.');
  }
</script>

{#if unsavedTexts.size}
  <section aria-label="Unsaved text">
    {#each unsavedTexts as [key, { label, text, refused }] (key)}
      <div class="notice warning">
        <span class="clipped spacer" title={text}>
          {refused ? 'This was not saved.' : 'Kinword closed while this was being typed.'}
          {label}: <bdi>“{text.slice(0, 300)}”</bdi>
        </span>
        <button onclick={() => copy(text)}>Copy</button>
        <button onclick={() => forgetText(key)}>Discard</button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 120px;
    overflow: auto;
  }
  .notice {
    display: flex;
    gap: 8px;
    align-items: center;
    border-radius: 0;
  }
</style>
