<!-- @component The verdicts and note on two words, with a key for each: A, U, R, E, P, F, X and N. Show one at a time. -->
<script lang="ts">
  import type { WordRef } from '#core/contract/curation/edits.ts';
  import { basisOf, type Fields } from '#core/lexicon/records.ts';
  import { useActions } from '../state/actions.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import TextField from './TextField.svelte';
  import { BASES, VERDICTS, verdictsOf, type VerdictChoice } from './verdicts.ts';

  interface Props {
    /** Each is a word's ID, or a word that is added to the lexicon when it is judged. */
    a: string | WordRef;
    b: string | WordRef;
    /** Called at once on a verdict, as to move to the next pair. */
    onverdict?: (values: Partial<Fields<'pair'>>) => void;
  }

  let { a, b, onverdict }: Props = $props();

  const ref = (word: Props['a']): WordRef => (typeof word === 'string' ? { id: word } : word);
  const words = $derived({ a: ref(a), b: ref(b) });
  const pair = query('pair.get', () => words, ['pair']);
  const values = $derived(pair.current);
  let note = $state<TextField>();

  function judge(values: Partial<Fields<'pair'>>) {
    void act('pairs.judge', { ...words, values });
    onverdict?.(values);
  }

  const give = ({ field, value }: VerdictChoice) => judge({ [field]: value });
  const saveNote = $derived.by(() => {
    const [own, wasShown] = [words, values !== undefined];
    return async (text: string) => {
      // Typing can begin before the pair has loaded, and must not replace a note that the user never saw.
      const unseen = wasShown ? '' : (await act('pair.get', own))?.value?.note;
      return act('pairs.judge', { ...own, values: { note: unseen ? `${unseen}\n${text}` : text } });
    };
  });

  useActions(() => [
    ...VERDICTS.map((verdict) => ({
      label: `Verdict: ${verdict.action.toLowerCase()}`,
      key: verdict.key,
      run: () => give(verdict),
    })),
    { label: 'Withdraw the verdicts', key: 'x', run: () => judge({ relation: '', meaning: '' }) },
    { label: 'Write a note on the pair', key: 'n', run: () => note?.focus() },
  ]);
</script>

<div class="stack">
  {#each [['relation', 'Are they related?'], ['meaning', 'Do they mean the same?']] as [field, question] (field)}
    <div class="row" role="group" aria-label={question}>
      {#each VERDICTS.filter((verdict) => verdict.field === field) as verdict (verdict.key)}
        <button
          title={question}
          aria-keyshortcuts={verdict.key}
          aria-pressed={values?.[verdict.field] === verdict.value}
          onclick={() => give(verdict)}
        >
          {verdict.action} <kbd aria-hidden="true">{verdict.key.toUpperCase()}</kbd>
        </button>
      {/each}
    </div>
  {/each}
  {#each verdictsOf(values) as { field } (field)}
    {const basis = $derived(values && basisOf(values, field))}
    {#if basis}<p class="muted">The verdict on {field === 'relation' ? 'kinship' : field} was {BASES[basis]}.</p>{/if}
  {/each}
  {#key JSON.stringify(words)}
    <TextField
      bind:this={note}
      label="Note"
      placeholder="Press N to write"
      multiline
      value={values?.note ?? ''}
      onsave={saveNote}
    />
  {/key}
</div>

<style>
  .row {
    flex-wrap: nowrap;
    gap: 4px;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 6px;
    white-space: nowrap;
  }
</style>
