<!-- @component Scores one version of the stimuli with a language model, which adds two columns. -->
<script lang="ts">
  import { VERSIONS, type Version } from '#core/comprehension/stimuli/columns.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { ModelPicker } from '../language-models/index.ts';
  import FilterField from './FilterField.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, onclose, onscored }: { study: Study; onclose: () => void; onscored: (column: string) => unknown } =
    $props();

  const request = $state({ model: '', version: 'correct' as Version, filter: '' });

  // The dialog closes at once: the status bar shows the progress, and can stop it.
  async function confirm() {
    const [scoring, done] = [act('stimuli.surprisal', request), onscored];
    onclose();
    const column = (await scoring)?.value.columns[0];
    if (column) done(column);
  }
</script>

<Dialog title="Add surprisal" confirm="Score" disabled={!request.model} onconfirm={confirm} {onclose}>
  <p class="muted">
    The target’s surprisal and the sentence’s total become columns. Use a model of the readers’ language for everything
    but the sentence in its own language.
  </p>
  <ModelPicker labelled="above" bind:model={request.model} />
  {#if !request.model}<p class="notice warning">
      There is no language model yet. Train or add one under Language models.
    </p>{/if}
  <Choice label="It reads" labelled="above" options={VERSIONS} bind:value={request.version} />
  <div class="row">
    <span class="muted">Stimuli</span><FilterField {study} label="Stimuli to score" bind:value={request.filter} />
  </div>
</Dialog>
