<!-- @component A stimulus word by word, each above its translation and its mark, both of which can be changed. -->
<script lang="ts">
  import type { Input } from '#core/contract/index.ts';
  import type { MeasuredLink } from '#core/comprehension/stimuli/measures.ts';
  import { MARKS, type Mark } from '#core/lexicon/study-records.ts';
  import { decimal } from '#core/text/numbers.ts';
  import TextField from '../../components/TextField.svelte';
  import { act, call, watch } from '../../state/engine.svelte.ts';
  import { STUDY_CHANGES, type Item } from './study.svelte.ts';

  let { item }: { item: Item } = $props();

  const TONES: Record<Mark, string> = { cognate: 'good', 'non-cognate': '', 'false-friend': 'bad' };
  const nameOf = (mark: Mark) => mark.replace('false-', 'false ');
  const ORIGINS = {
    lexicon: 'From the lexicon',
    likeness: 'Guessed from likeness: the lexicon does not say',
    person: 'Marked by hand',
  };

  // The words keep the ID that they belong to, so an edit never lands on the next stimulus.
  let shown = $state.raw({ id: '', links: [] as MeasuredLink[] });
  const id = $derived(item.id);
  $effect(() => {
    watch(STUDY_CHANGES);
    let current = true;
    const asked = id;
    call('stimuli.links', { id: asked }).then(
      (links) => current && (shown = { id: asked, links }),
      () => undefined,
    );
    return () => (current = false);
  });

  const change = (link: MeasuredLink, edit: Input<'stimuli.link'>['edit']) =>
    act('stimuli.link', { id: shown.id, key: link.key, edit });
  const saverOf = (id: string, key: string) => (native: string) =>
    act('stimuli.link', { id, key, edit: { native: native.trim() } });
</script>

<section aria-label="Word alignment">
  {#each shown.id === id ? shown.links : [] as link (shown.id + link.key)}
    {const edited = $derived(Object.hasOwn(item.stimulus.edits, link.key))}
    <div class={['word', { target: link.isTarget }]}>
      <div class="head">
        <span class="form">{link.word}</span>
        <small class="muted" title="Pronunciation-based distance; 1 unless it is a cognate">
          {decimal(link.distance)}
        </small>
      </div>
      <TextField
        form
        unlabelled
        label="Translation of {link.word}"
        placeholder="–"
        value={link.native}
        onsave={saverOf(shown.id, link.key)}
      />
      <select
        class={['badge', TONES[link.mark], link.source]}
        aria-label="Mark of {link.word}"
        title="{ORIGINS[link.source]}{link.lookalike ? `: it looks like ${link.lookalike}` : ''}"
        bind:value={
          (): string => (link.source === 'likeness' ? 'guess' : link.mark),
          (mark) => change(link, mark ? { mark: mark as Mark } : null)
        }
      >
        <!-- A guess is an option of its own, so that choosing the same mark confirms it. -->
        {#if link.source === 'likeness'}<option value="guess" disabled>{nameOf(link.mark)}?</option>{/if}
        {#each MARKS as mark (mark)}<option value={mark}>{nameOf(mark)}</option>{/each}
        {#if edited}<option value="">as found</option>{/if}
      </select>
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px;
    align-content: start;
    height: 200px;
    padding: 8px;
    overflow: auto;
    border-top: 1px solid var(--border);
  }
  .word {
    display: grid;
    gap: 2px;
    padding: 4px;
    border-radius: var(--radius);
  }
  .target {
    background: var(--selected);
  }
  .head {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
    padding-inline: 5px;
  }
  .word :global(input) {
    field-sizing: content;
    min-width: 100%;
    padding-inline: 4px;
    border-color: var(--border);
  }
  select {
    field-sizing: content;
    min-height: 24px;
    border-color: transparent;
  }
  select.likeness {
    border: 1px dashed var(--outline);
  }
  select.person {
    border-color: currentColor;
  }
</style>
