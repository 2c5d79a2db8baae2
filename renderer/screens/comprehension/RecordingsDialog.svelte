<!-- @component Imports many recordings, each named after its stimulus. -->
<script lang="ts">
  import type { RecordingField } from '#core/comprehension/stimuli/stimulus.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { SOUND_FILES } from './Recordings.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, onclose }: { study: Study; onclose: () => void } = $props();

  let field: RecordingField = $derived(
    study.items.some(({ stimulus }) => stimulus.sentence) ? 'sentenceRecording' : 'wordRecording',
  );

  async function confirm() {
    const files = handlesOf(await pickFiles('Import recordings', [...SOUND_FILES, 'zip'], true));
    const result = files.length ? (await act('recordings.import', { files, field }))?.value : undefined;
    if (!result) return;
    notify(`Imported ${count(result.attached.length, 'recording')}.`);
    study.omitted = { heading: 'These files were not imported', lines: result.skipped };
    onclose();
  }
</script>

<Dialog title="Import recordings" confirm="Choose files…" onconfirm={confirm} {onclose}>
  <p class="muted">
    Name each file after its stimulus’s target, base form or sentence, as in krowy.wav, or give the file names in a
    column of the stimuli’s table.
  </p>
  <Choice
    label="The recordings are of"
    labelled="above"
    options={{ sentenceRecording: 'Whole sentences', wordRecording: 'Target words alone' }}
    bind:value={field}
  />
</Dialog>
