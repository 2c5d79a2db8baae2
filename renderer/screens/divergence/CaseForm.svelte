<!-- @component Records a case: verdict, kind of shift, senses, the user's own score and the pinned sentences. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { unique } from '#core/collections.ts';
  import type { CaseEvidence, CaseRecord } from '#core/contract/divergence.ts';
  import { SHIFTS, type Case } from '#core/divergence/cases.ts';
  import { NO_SUGGESTIONS } from '#core/divergence/senses.ts';
  import { entered, lessonOf, NONE, type Statement } from '#core/divergence/teaching.ts';
  import { basisOf, type Fields } from '#core/lexicon/records.ts';
  import { decimal } from '#core/text/numbers.ts';
  import PairVerdict from '../../components/PairVerdict.svelte';
  import TextField from '../../components/TextField.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import SuggestedField from './SuggestedField.svelte';
  import { keyOf, namesOf, wordsOf, type RunFacts } from './words.ts';

  interface Props {
    pair: Case;
    run: RunFacts;
    record: CaseRecord | undefined;
    /** Undefined until it has been gathered. */
    evidence: CaseEvidence | undefined;
    shifts: string[];
    save: (values: Partial<Fields<'pair'>>) => Promise<object | undefined>;
  }

  let { pair, run, record, evidence, shifts, save }: Props = $props();

  const names = $derived(namesOf(pair, run));
  const suggestions = $derived(evidence?.suggestions ?? NO_SUGGESTIONS);
  const fields = $derived.by(() => {
    const [a, b] = lessonOf(record, evidence?.glosses ?? ['', ''], suggestions);
    const shift: Statement = record?.shift
      ? { text: entered(record.shift), unchecked: basisOf(record, 'shift') === 'model' }
      : { text: suggestions.shift, unchecked: true };
    return { senseA: a.meaning, senseB: b.meaning, insteadA: a.instead, insteadB: b.instead, shift };
  });
  const unchecked = $derived(Object.entries(fields).filter(([, { text, unchecked }]) => unchecked && text));
  const keep = () => save(Object.fromEntries(unchecked.map(([field, { text }]) => [field, text])));

  useActions(() => [{ label: 'Keep the suggestions', key: 's', enabled: unchecked.length > 0, run: keep }]);

  const saver = $derived.by(() => {
    const [own, shown] = [save, fields];
    return {
      // An emptied field must stay empty, and not be suggested again.
      text: (field: keyof typeof shown) => (text: string) =>
        own({ [field]: text.trim() || (shown[field].text && NONE) }),
      override(text: string) {
        const value = text.trim() ? Number(text.replace(',', '.')) : null;
        if (value === null || (value >= 0 && value <= 1)) return own({ override: value });
        return notify('A meaning score is a number from 0 to 1.', true);
      },
    };
  });
</script>

<aside class="panel" aria-label="Your record of the case">
  <PairVerdict {...wordsOf(pair, run)} />
  {#if suggestions.meaning && !record?.meaning}
    <p class="muted">The senses suggest “{suggestions.meaning.replace('-', ' ')}”.</p>
  {/if}
  {#key keyOf(pair)}
    <div class="fields">
      <SuggestedField label="Sense of {names[0]}" statement={fields.senseA} onsave={saver.text('senseA')} />
      <SuggestedField
        form
        label="{run.languages[1].name} for {names[0]}"
        statement={fields.insteadA}
        onsave={saver.text('insteadA')}
      />
      <SuggestedField label="Sense of {names[1]}" statement={fields.senseB} onsave={saver.text('senseB')} />
      <SuggestedField
        form
        label="{run.languages[0].name} for {names[1]}"
        statement={fields.insteadB}
        onsave={saver.text('insteadB')}
      />
      <SuggestedField
        label="Kind of shift"
        help="Choose one, or type your own. A suggestion describes the way from the first word’s meaning to the second’s."
        options={unique([...SHIFTS, ...shifts.map(entered)]).filter(Boolean)}
        statement={fields.shift}
        onsave={saver.text('shift')}
      />
      {#if unchecked.length}
        <button class="keep" title="Records the suggested values as your own." aria-keyshortcuts="s" onclick={keep}>
          Keep the suggestions <kbd aria-hidden="true">S</kbd>
        </button>
      {/if}
      <TextField
        label="Your meaning score"
        help="From 0 to 1. It replaces the computed one here and in intelligibility scores."
        placeholder={decimal(pair.computed.meaning)}
        value={String(record?.override ?? '')}
        onsave={saver.override}
      />
    </div>
  {/key}

  <h3>Pinned sentences</h3>
  {#each record?.quotes ?? [] as { a, b, source }, i (i)}
    <div class="card">
      <button
        class="quiet muted"
        aria-label="Unpin {source}"
        title="Unpin"
        onclick={() => act('pairs.pin', { ...wordsOf(pair, run), quote: { a, b, source }, pinned: false })}
      >
        <X />
      </button>
      <p class="muted">{source}</p>
      <p class="form">{a}</p>
      <p class="form">{b}</p>
    </div>
  {:else}
    <p class="muted">Pin sentences from the corpus. They are copied into the project.</p>
  {/each}
</aside>

<style>
  .keep {
    grid-column: 1 / -1;
  }
  .card button {
    float: right;
    margin: -6px -8px 0 0;
  }
  .card p + p {
    margin-top: 4px;
  }
</style>
