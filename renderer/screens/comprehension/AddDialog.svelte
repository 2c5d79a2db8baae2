<!-- @component Adds one stimulus, such as a new sentence to predict. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { ROLES } from '#core/comprehension/stimuli/stimulus.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import type { Study } from './study.svelte.ts';

  let { study, onclose }: { study: Study; onclose: () => void } = $props();

  const [foreign = '', native = ''] = untrack(() => study.pair.split(':'));
  const fields = $state({ sentence: '', target: '', literal: '', correct: '', translation: '', foreign, native });
  const HINTS: Partial<typeof fields> = {
    target: 'the last word',
    literal: 'word for word, with cognates where there are any',
    translation: 'as aligned',
  };

  async function confirm() {
    const saved = await act('stimuli.save', { fields });
    if (!saved) return;
    study.open(saved.value);
    onclose();
  }
</script>

<Dialog title="Add a stimulus" width={560} confirm="Add" onconfirm={confirm} {onclose}>
  {#each Object.keys(fields) as (keyof typeof fields)[] as role (role)}
    <label class="field">{ROLES[role]} <input dir="auto" placeholder={HINTS[role]} bind:value={fields[role]} /></label>
  {/each}
</Dialog>
