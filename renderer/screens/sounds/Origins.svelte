<!-- @component Says where the sounds of words without a transcription come from, and switches to their letters. -->
<script lang="ts">
  import type { SoundOrigins } from '#core/contract/sounds.ts';
  import Choice from '../../components/Choice.svelte';

  interface Props {
    origins: SoundOrigins;
    spelling: boolean;
    onchange: (spelling: boolean) => unknown;
  }

  let { origins, spelling, onchange }: Props = $props();
</script>

{#if origins.hasUntranscribed}
  <div class="row">
    <Choice
      label="For words without a transcription, use"
      options={{ sounds: 'a generated pronunciation', letters: 'their spelling' }}
      value={spelling ? 'letters' : 'sounds'}
      onchange={(chosen) => onchange(chosen === 'letters')}
    />
    <p class="muted" role="note" title={origins.notes.join('\n')}>{origins.notes.join(' ')}</p>
  </div>
{/if}

<style>
  div {
    padding: 6px 12px;
    border-bottom: 1px solid var(--border);
  }
  /* There is a sentence for each language, and many would leave no room for the table. */
  p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    flex: 1;
    min-width: 300px;
    margin: 0;
  }
</style>
