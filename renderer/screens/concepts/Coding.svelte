<!-- @component One concept's words in their sets. Enter accepts the grouping, and a digit moves words to that group. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { Concept } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import Alignment from '../../components/Alignment.svelte';
  import Empty from '../../components/Empty.svelte';
  import Grid from '../../components/Grid.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import AddWords from '../words/AddWords.svelte';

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
  const groups = $derived(coding.value?.groups ?? []);
  const rows = $derived(
    groups.flatMap(({ set, words, alignment }, group) =>
      words.map((word, i) => ({ word, group, set, first: i === 0, sounds: alignment[i] ?? [] })),
    ),
  );
  const widest = $derived(Math.max(4, ...rows.map(({ sounds }) => sounds.length)));
  const selection = new SvelteSet<number>();
  let cursor = $state(0);
  let grid = $state<Grid>();
  let adding = $state(false);
  let saving = $state(false);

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
  const current = () => groups.map(({ words }) => words.map((word) => word.id));

  /** Only what is on screen can be recorded, so nothing is while the next grouping loads. */
  async function record(grouping: string[][]): Promise<boolean> {
    if (coding.loading || saving) return false;
    saving = true;
    const done = await act('sets.code', { groups: grouping.filter((words) => words.length) });
    [saving, offerFor] = [false, ''];
    return done !== undefined;
  }

  async function accept() {
    if (!rows.length || (await record(current()))) onaccepted();
  }

  async function moveTo(target: number) {
    const moved = chosen();
    const grouping = [...current(), []].map((words) => words.filter((word) => !moved.includes(word)));
    grouping[Math.min(target, groups.length)]?.push(...moved);
    if (await record(grouping)) point(cursor);
  }

  async function askGroup() {
    const number = Number(await ask({ title: 'Move to a group', field: `Its number, from 1 to ${groups.length}` }));
    if (number >= 1) await moveTo(Math.floor(number) - 1);
  }

  function chooseGroup() {
    for (const [row, { group }] of rows.entries()) if (group === rows[cursor]?.group) selection.add(row);
  }

  const nextGroup = () =>
    point(rows.findIndex(({ group }) => group === ((rows[cursor]?.group ?? 0) + 1) % groups.length));
  const afterCoding = async (work: () => unknown) => (!coding.value?.offered || (await record(current()))) && work();

  useActions(() => [
    { label: 'Accept the grouping and go on', key: 'Enter', run: accept },
    ...groups
      .slice(0, 9)
      .map((_, i) => ({ label: `Move to group ${i + 1}`, key: String(i + 1), run: () => moveTo(i) })),
    { label: 'Move to a new group', key: 'n', run: () => moveTo(Infinity) },
    { label: 'Move to a group by its number…', key: 'm', run: askGroup },
    { label: 'Choose the whole group', key: 'g', run: chooseGroup },
    { label: 'Jump to the next group', key: 'ArrowRight', run: nextGroup },
    { label: 'Offer a grouping by sound, or put it away', key: 'o', run: () => (offerFor = offerFor === id ? '' : id) },
    {
      label: 'Doubtful or sure',
      key: 'd',
      run: () => afterCoding(() => act('words.doubt', { words: chosen(), doubt: !rows[cursor]?.word.doubt })),
    },
    { label: 'Mark as borrowed', key: 'b', run: () => act('borrowings.add', { words: chosen() }) },
    {
      label: 'Open the set',
      key: 's',
      enabled: Boolean(rows[cursor]?.set),
      run: () => go('sets', { id: rows[cursor]?.set?.id ?? '' }),
    },
    { label: 'Add a word for this concept…', key: 'w', run: () => (adding = true) },
  ]);
</script>

<section class="fill" aria-label="Coding" aria-busy={coding.loading || saving}>
  <div class="toolbar">
    <h2>{concept.name}</h2>
    <span class="muted">{count(rows.length, 'word')} in {count(groups.length, 'group')}</span>
    {#if coding.value?.offered}<span
        class="badge warning"
        title="Grouped by Kinword’s cognate detector. Nothing is recorded until you accept or change it."
      >
        offered, not yet accepted
      </span>{/if}
    <span class="spacer"></span>
    <button onclick={() => (adding = true)}>Add a word</button>
    <button class="primary" onclick={accept}>Accept and go on <kbd aria-hidden="true">Enter</kbd></button>
  </div>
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
      {:else}<Alignment sounds={row.sounds} />{/if}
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
