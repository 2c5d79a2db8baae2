<!-- @component A stimulus's recordings, which can be played, replaced and removed. -->
<script lang="ts" module>
  export const SOUND_FILES = ['wav', 'mp3', 'm4a', 'ogg', 'opus', 'flac', 'webm', 'aac'];
</script>

<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { RECORDINGS, type RecordingField } from '#core/comprehension/stimuli/stimulus.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import type { Item } from './study.svelte.ts';

  let { item }: { item: Item } = $props();

  const fields = $derived(
    (Object.keys(RECORDINGS) as RecordingField[]).filter(
      (field) => field === 'wordRecording' || item.stimulus.sentence || item.stimulus[field],
    ),
  );
  let speaker: AudioContext | undefined;
  let playing = $state<RecordingField>();
  $effect(() => () => void speaker?.close());

  async function choose(field: RecordingField) {
    const { id } = item;
    const files = handlesOf(await pickFiles(RECORDINGS[field], SOUND_FILES));
    if (files.length) await act('recordings.set', { id, field, files });
  }

  async function play(field: RecordingField) {
    const bytes = (await act('recordings.sound', { id: item.id, field }))?.value;
    if (!bytes) return;
    speaker ??= new AudioContext();
    const buffer = await speaker.decodeAudioData(bytes.slice().buffer).catch(() => undefined);
    if (!buffer) return notify('This recording cannot be played. Save it as WAV or MP3 and add it again.', true);
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(speaker.destination);
    source.onended = () => (playing = undefined);
    playing = field;
    source.start();
  }
</script>

{#each fields as field (field)}
  {const recording = $derived(item.stimulus[field])}
  {const name = RECORDINGS[field].toLowerCase()}
  {#if recording}
    <div class="line">
      <button
        type="button"
        class="quiet"
        aria-label="Play the {name}"
        title="Play"
        disabled={playing !== undefined}
        onclick={() => play(field)}
      >
        <Play />
      </button>
      <button
        type="button"
        class="link spacer clipped"
        title="{RECORDINGS[field]}. Click to choose another."
        onclick={() => choose(field)}
      >
        {field === 'wordRecording' ? 'Word' : 'Sentence'}: {recording.name}
      </button>
      <button
        type="button"
        class="quiet muted"
        aria-label="Remove the {name}"
        title="Remove"
        onclick={() => act('recordings.set', { id: item.id, field })}
      >
        <X />
      </button>
    </div>
  {:else}
    <button type="button" onclick={() => choose(field)}>Add a {name}…</button>
  {/if}
{/each}

<style>
  .line {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .link {
    display: block;
    text-align: start;
  }
</style>
