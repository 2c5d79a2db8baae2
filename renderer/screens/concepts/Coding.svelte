<!-- @component One concept's words in their sets. Enter accepts the grouping, and a digit moves words to that group. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Coding } from '#core/contract/curation/queries.ts';
  import type { Concept } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import Alignment from '../../components/Alignment.svelte';
  import Empty from '../../components/Empty.svelte';
  import Grid from '../../components/Grid.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { editing } from '../../state/drafts.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { CodingConflict } from '../team/index.ts';
  import AddWords from '../words/AddWords.svelte';
  import { regroup } from './regroup.ts';

  let { concept, onaccepted }: { concept: Concept; onaccepted: () => void } = $props();

  const id = $derived(concept.id);
  let offerFor = $state('');
  const coding = query('concept.coding', () => ({ id, offer: offerFor === id }), [
    'word',
    'member',
    'cognateSet',
    'pair',
    'borrowing',
    'language',
  ]);
  const recorded = optimistic(() => coding.current && { id, ...coding.current });
  /** This concept's grouping. Only it can be changed; while it loads, the one before stays in view. */
  const shown = $derived(recorded.value?.id === id ? recorded.value : coding.current);
  const groups = $derived((shown ?? coding.value)?.groups ?? []);
  const rows = $derived(
    groups.flatMap(({ set, words, alignment, marks }, group) =>
      words.map((word, i) => ({ word, group, set, first: i === 0, sounds: alignment[i] ?? [], marks: marks?.[i] })),
    ),
  );
  const widest = $derived(Math.max(4, ...rows.map(({ sounds }) => sounds.length)));
  const selection = new SvelteSet<number>();
  let cursor = $state(0);
  let grid = $state<Grid>();
  let adding = $state(false);
  let accepting = $state(false);
  let pane = $state<HTMLElement>();

  export const focus = () => grid?.focus();

  function point(row: number) {
    cursor = Math.max(0, row);
    selection.clear();
    selection.add(cursor);
  }

  $effect(() => {
    void id;
    untrack(() => point(0));
  });

  const chosen = () => [...selection].flatMap((row) => rows[row]?.word.id ?? []);

  async function record(grouping: Coding['groups']): Promise<boolean> {
    const saving = act('sets.code', { groups: grouping.map(({ words }) => words.map((word) => word.id)) });
    const done = await recorded.set({ id, groups: grouping, offered: false }, saving);
    offerFor = '';
    return done !== undefined;
  }

  async function accept() {
    if (!shown || accepting) return;
    const accepted = id;
    accepting = true;
    const done = !rows.length || (await record(groups));
    accepting = false;
    if (done && id === accepted) onaccepted();
  }

  function moveTo(target: number) {
    if (!shown || !rows.length) return;
    void record(regroup(groups, chosen(), target));
    point(cursor);
  }

  async function askGroup() {
    const number = Number(await ask({ title: 'Move to a group', field: `Its number, from 1 to ${groups.length}` }));
    if (number >= 1) moveTo(Math.floor(number) - 1);
  }

  function chooseGroup() {
    for (const [row, { group }] of rows.entries()) if (group === rows[cursor]?.group) selection.add(row);
  }

  const nextGroup = () =>
    point(rows.findIndex(({ group }) => group === ((rows[cursor]?.group ?? 0) + 1) % groups.length));

  /** Doubt is about a word's place in a set, so an offered grouping is recorded first. */
  async function doubt() {
    const words = chosen();
    if (shown && (!shown.offered || (await record(groups)))) await act('words.doubt', { words });
  }

  useActions(
    () => [
      { label: 'Accept the grouping and go on', key: 'Enter', run: accept },
      ...groups
        .slice(0, 9)
        .map((_, i) => ({ label: `Move to group ${i + 1}`, key: String(i + 1), run: () => moveTo(i) })),
      { label: 'Move to a new group', key: 'n', run: () => moveTo(Infinity) },
      { label: 'Move to a group by its number…', key: 'm', run: askGroup },
      { label: 'Choose the whole group', key: 'g', run: chooseGroup },
      { label: 'Jump to the next group', key: 'ArrowRight', repeats: true, run: nextGroup },
      {
        label: 'Offer a grouping by sound, or put it away',
        key: 'o',
        run: () => (offerFor = offerFor === id ? '' : id),
      },
      { label: 'Doubtful or sure', key: 'd', run: () => editing(doubt()) },
      { label: 'Mark as borrowed', key: 'b', run: () => shown && act('borrowings.add', { words: chosen() }) },
      {
        label: 'Open the set',
        key: 's',
        enabled: Boolean(rows[cursor]?.set),
        run: () => go('sets', { id: rows[cursor]?.set?.id ?? '' }),
      },
    ],
    () => [pane],
  );
  useActions(() => [{ label: 'Add a word for this concept…', key: 'w', run: () => (adding = true) }]);
</script>

<section bind:this={pane} class="fill" aria-label="Coding" aria-busy={coding.loading || accepting}>
  <div class="toolbar">
    <h2>{concept.name}</h2>
    <span class="muted">{count(rows.length, 'word')} in {count(groups.length, 'group')}</span>
    {#if shown?.offered}<span
        class="badge warning"
        title="Grouped by Kinword’s cognate detector. Nothing is recorded until you accept or change it."
      >
        offered, not yet accepted
      </span>{/if}
    <span class="spacer"></span>
    <button onclick={() => (adding = true)}>Add a word</button>
    <button class="primary" onclick={accept}>Accept and go on <kbd aria-hidden="true">Enter</kbd></button>
  </div>
  <CodingConflict concept={id} />
  {#if coding.error}<Empty title="The concept cannot be shown" text={coding.error} />{/if}
  <Grid
    bind:this={grid}
    label="Words by set"
    focused
    count={rows.length}
    columns={[
      { label: 'Group', width: '150px' },
      { label: 'Language', width: '150px' },
      { label: 'Word', width: '190px' },
      { label: 'Alignment', width: `minmax(${widest * 29 + 16}px, 1fr)` },
    ]}
    bind:cursor
    {selection}
  >
    {#snippet cell(index, column)}
      {const row = $derived(rows[index]!)}
      {#if column === 0}
        <kbd class={{ repeated: !row.first }}>{row.group + 1}</kbd>
        {#if row.first && row.set}<span class="muted" title="The set {row.set.label}">{row.set.label}</span>{/if}
      {:else if column === 1}{languageName(row.word.language)}
      {:else if column === 2}<span class="form" title={row.word.gloss}>{row.word.form}</span>
        <LinkBadges {...row.word} />
      {:else}<Alignment sounds={row.sounds} marks={row.marks} />{/if}
      {#if row.first && index}<span class="rule"></span>{/if}
    {/snippet}
  </Grid>
  <p class="foot muted keys">
    <span><kbd>1</kbd>–<kbd>9</kbd> move to that group</span>
    <span><kbd>N</kbd> new group</span>
    <span><kbd>G</kbd> choose the group</span>
    <span><kbd>→</kbd> next group</span>
    <span><kbd>D</kbd> doubtful</span>
    <span><kbd>B</kbd> borrowed</span>
    <span><kbd>[</kbd> <kbd>]</kbd> other concept</span>
  </p>
</section>

{#if adding}<AddWords initial={{ concept: concept.name }} onclose={() => (adding = false)} />{/if}

<style>
  section:not(:focus-within) .keys {
    visibility: hidden;
  }
  .repeated {
    border-color: transparent;
    color: var(--muted);
  }
  .rule {
    position: absolute;
    inset: 0 0 auto;
    border-top: 1px solid var(--muted);
  }
</style>
