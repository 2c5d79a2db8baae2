<!-- @component The word under the cursor, sound by sound. It is split at a caret, and each morpheme has a gloss. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CodedWord } from '#core/contract/curation/queries.ts';
  import { boundariesOf } from '#core/phonology/boundaries.ts';
  import TextField from '../../components/TextField.svelte';
  import { act } from '../../state/engine.svelte.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';
  import { notify } from '../../state/messages.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { hueOf } from './regroup.ts';

  interface Props {
    word: CodedWord;
    groupOf: (morpheme: number) => number;
    glosses: string[];
    /** `morpheme` is the one in which the caret will be. */
    onsplit: (saving: Promise<unknown>, morpheme: number) => void;
  }
  let { word, groupOf, glosses, onsplit }: Props = $props();

  const id = untrack(() => word.id);
  const parts = $derived(word.morphemes.map(({ sounds }) => sounds));
  const starts = $derived([0, ...boundariesOf(parts)]);
  const last = $derived(parts.flat().length - 1);
  const boundaries = optimistic(() => boundariesOf(parts));
  /** The number of sounds before the caret. */
  let caret = $state(1);

  // The caret stays where it is for as long as that is in the row's morpheme or at its edge.
  $effect(() => {
    const [from = 0, to = last] = starts.slice(word.morpheme - 1);
    untrack(() => (caret < from || caret > to) && (caret = Math.min(last, from + 1)));
  });

  export const moveCaret = (by: number) => (caret = Math.max(1, Math.min(last, caret + by)));

  export function split(at = caret): void {
    if (last < 1) return notify('A word of one sound cannot be split.');
    caret = at;
    const now = boundaries.value;
    const changed = now.includes(at) ? now.filter((boundary) => boundary !== at) : [...now, at];
    const saving = boundaries.set(changed, act('morphemes.split', { words: [{ id, boundaries: changed }] }));
    onsplit(saving, changed.filter((boundary) => boundary <= at).length + 1);
  }

  const save = (morpheme: number) => (gloss: string) =>
    act('morphemes.gloss', { glosses: [{ word: id, morpheme, gloss }] });
</script>

{#snippet between(at: number)}
  {const isBoundary = $derived(boundaries.value.includes(at))}
  <button
    class={['between', { caret: at === caret }]}
    tabindex="-1"
    aria-label="{isBoundary ? 'Join' : 'Split'} after {parts.flat().slice(0, at).join('')}"
    aria-current={at === caret}
    title={isBoundary ? 'Take this split back' : 'Split the word here'}
    onmousedown={(event) => event.preventDefault()}
    onclick={() => split(at)}
  >
    {isBoundary ? '+' : ''}
  </button>
{/snippet}

<div class="editor" role="group" aria-label="Morphemes of {word.form}">
  <p class="name clipped">
    <span class="muted">{languageName(word.language)}</span><br /><span class="form">{word.form}</span>
  </p>
  {#each word.morphemes as { sounds, gloss }, n (n)}
    {#if n}{@render between(starts[n]!)}{/if}
    <div class="morpheme">
      <div class="tinted form" style:--hue={hueOf(groupOf(n + 1))}>
        {#each sounds as sound, i (i)}
          {#if i}{@render between(starts[n]! + i)}{/if}<span>{sound}</span>
        {/each}
      </div>
      <TextField
        label="Gloss of {sounds.join('')}"
        unlabelled
        placeholder="gloss"
        options={glosses}
        value={gloss}
        onsave={save(n + 1)}
      />
    </div>
  {/each}
</div>

<style>
  .editor {
    display: flex;
    flex: none;
    align-items: start;
    padding: 8px 12px;
    overflow-x: auto;
    border-top: 1px solid var(--border);
  }
  .name {
    flex: none;
    width: 150px;
  }
  .morpheme {
    display: grid;
    grid-template-columns: minmax(110px, min-content);
    gap: 4px;
  }
  /* A gloss is as wide as its morpheme. */
  .morpheme > :global(:last-child) {
    contain: inline-size;
  }
  .tinted {
    display: flex;
    justify-content: center;
    align-items: center;
    padding: 0 8px;
    border-radius: var(--radius);
    font-size: 18px;
  }
  .between {
    position: relative;
    flex: none;
    justify-content: center;
    width: 24px;
    height: 30px;
    padding: 0;
    border: none;
    background: none;
    cursor: text;
  }
  .between:hover::after,
  .caret::after {
    content: '';
    position: absolute;
    inset: 3px auto 3px 11px;
    border-left: 2px solid var(--outline);
  }
  .between.caret::after {
    border-color: var(--accent);
  }
</style>
