<!-- @component Edits a stimulus's texts and scores. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { parseNumber } from '#core/formats/grid.ts';
  import { ROLES, splitAnswers, TASKS, type StimulusFields, type Task } from '#core/comprehension/stimuli/stimulus.ts';
  import { translationsGiven } from '#core/comprehension/stimuli/translations.ts';
  import TextField from '../../components/TextField.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import type { Item } from './study.svelte.ts';

  let { item }: { item: Item } = $props();

  // A field saves as it goes away, when another stimulus is already chosen.
  const id = untrack(() => item.id);
  const { stimulus } = $derived(item);
  const corrected = $derived(stimulus.translation && !translationsGiven(stimulus).includes(item.translation));
  const save = (fields: Partial<StimulusFields>) => act('stimuli.save', { id, fields });

  function saveScore(task: Task, text: string) {
    const share = text.trim() ? parseNumber(text) : null;
    if (share === null || (share >= 0 && share <= 1)) return save({ [task]: share });
    return notify(`“${text}” is no share. Write one such as 0.75 or 75%.`, true);
  }
</script>

{#snippet text(role: 'sentence' | 'target' | 'base' | 'translation' | 'literal' | 'correct', placeholder = '')}
  <TextField
    label={ROLES[role]}
    form
    multiline={['sentence', 'literal', 'correct'].includes(role)}
    {placeholder}
    value={stimulus[role]}
    onsave={(value) => save({ [role]: value })}
  />
{/snippet}

{@render text('sentence')}
{#if !item.found}<p class="notice warning">The target is not in the sentence, so it has no measures of context.</p>{/if}
{#if corrected}<p class="notice">
    The translation was corrected under the word to “{item.translation}”, which is what answers are scored against.
  </p>{/if}
<div class="fields">
  {@render text('target')}
  {@render text('translation', item.translation)}
  {@render text('base', stimulus.target)}
  <TextField
    label={ROLES.accepted}
    form
    help="Separated by semicolons"
    value={stimulus.accepted.join('; ')}
    onsave={(value) => save({ accepted: splitAnswers(value) })}
  />
</div>
{@render text('literal')}
{@render text('correct')}
<div class="fields">
  {#each TASKS as task (task)}
    <TextField
      label={ROLES[task]}
      help="A share of right answers from elsewhere. The Experiment tab’s Summary says how it is combined with respondents’ answers."
      value={stimulus[task] === null ? '' : String(Number(stimulus[task].toFixed(4)))}
      onsave={(value) => saveScore(task, value)}
    />
  {/each}
</div>
