<!-- @component One concept's words or morphemes in their sets. Enter accepts the grouping, and a digit moves them to that group. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { unique } from '#core/collections.ts';
  import type { CodedWord, Coding } from '#core/contract/curation/queries.ts';
  import type { Concept } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import Empty from '../../components/Empty.svelte';
  import { askSubset } from '../../components/subsets.ts';
  import { BASES } from '../../components/verdicts.ts';
  import { useActions } from '../../state/actions.svelte.ts';
  import { editing } from '../../state/drafts.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { optimistic, refreshed } from '../../state/freshness.svelte.ts';
  import { ask } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import { CodingConflict } from '../team/index.ts';
  import AddWords from '../words/AddWords.svelte';
  import AlikeSets from './AlikeSets.svelte';
  import CodingGrid from './CodingGrid.svelte';
  import CodingKeys from './CodingKeys.svelte';
  import MorphemeEditor from './MorphemeEditor.svelte';
  import { refOf, regroup, setsOf } from './regroup.ts';

  let { concept, onaccepted }: { concept: Concept; onaccepted: () => void } = $props();

  const id = $derived(concept.id);
  /** Until the user chooses, each concept is shown as it was coded. */
  const view = remembered<{ byMorpheme?: boolean }>('coding', {});
  let offerFor = $state('');
  const READ = ['word', 'member', 'cognateSet', 'pair', 'proposal', 'borrowing', 'language'] as const;
  const coding = query('concept.coding', () => ({ id, offer: offerFor === id, byMorpheme: view.byMorpheme }), READ);
  const recorded = optimistic(() => coding.current && { id, ...coding.current });
  /** While a word is being split, the numbers of its morphemes are about to change. */
  let splitting = $state(0);
  const latest = $derived(recorded.value?.id === id ? recorded.value : coding.current);
  /** This concept's grouping. Only it can be changed; while it loads, the one before stays in view. */
  const shown = $derived(splitting ? undefined : latest);
  const { groups = [], byMorpheme = false } = $derived(latest ?? coding.value ?? ({} as Partial<Coding>));
  const rows = $derived(
    groups.flatMap(({ set, words, alignment, marks }, group) =>
      words.map((word, nth) => ({ word, group, set, nth, sounds: alignment[nth] ?? [], marks: marks?.[nth] })),
    ),
  );
  const unchecked = $derived(
    (['bulk', 'model'] as const).filter((basis) => rows.some(({ word }) => word.basis === basis)),
  );
  const rowOf = (id: string, morpheme: number) =>
    rows.findIndex(({ word }) => word.id === id && word.morpheme === morpheme);
  const groupOf = (word: string, morpheme: number) => rows[rowOf(word, morpheme)]?.group ?? 0;
  const glosses = query('morphemes.glosses', () => (byMorpheme ? {} : null), ['word']);
  const selection = new SvelteSet<number>();
  let cursor = $state(0);
  const current = $derived(rows[cursor]);
  let grid = $state<CodingGrid>();
  let editor = $state<MorphemeEditor>();
  let adding = $state(false);
  let linking = $state.raw<CodedWord[]>();
  let accepting = $state(false);
  let pane = $state<HTMLElement>();

  export const focus = () => grid?.focus();

  function point(row: number) {
    cursor = Math.max(0, Math.min(row, rows.length - 1));
    selection.clear();
    selection.add(cursor);
  }

  $effect(() => {
    void [id, byMorpheme];
    untrack(() => point(0));
  });

  const chosen = () => [...selection].flatMap((row) => rows[row]?.word ?? []);

  async function record(grouping: Coding['groups'], sets = setsOf(groups, grouping)): Promise<boolean> {
    const saving = act('sets.code', { groups: grouping.map(({ words }) => words.map(refOf)), sets });
    const done = await recorded.set({ id, byMorpheme, groups: grouping, offered: false }, saving);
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
    const grouping = regroup(groups, chosen(), target);
    void record(grouping, setsOf(groups, grouping, target < groups.length ? [] : chosen()));
    point(cursor);
  }

  /** A group that already reaches other concepts takes their words along. */
  async function link(group: number, set: string) {
    const own = groups[group]?.set;
    if (!own?.elsewhere.length) return shown && record(groups, setsOf(groups, groups).with(group, set));
    return own.id !== set && (await isRecorded()) && act('sets.merge', { sets: [set, own.id] });
  }

  async function askGroup() {
    const number = Number(await ask({ title: 'Move to a group', field: `Its number, from 1 to ${groups.length}` }));
    if (number >= 1) moveTo(Math.floor(number) - 1);
  }

  function chooseGroup() {
    for (const [row, { group }] of rows.entries()) if (group === current?.group) selection.add(row);
  }

  const nextGroup = () => point(rows.findIndex(({ group }) => group === ((current?.group ?? 0) + 1) % groups.length));

  /** Doubt and subsets are about a word's place in a set, so an offered grouping is recorded first. */
  const isRecorded = async () => shown !== undefined && (!shown.offered || (await record(groups)));

  async function doubt() {
    const words = chosen().map(refOf);
    if (await isRecorded()) await act('words.doubt', { words });
  }

  async function subset() {
    const words = chosen().map(refOf);
    const name = await askSubset(current?.word.subset, groups[current?.group ?? 0]?.words ?? []);
    if (name !== null && (await isRecorded())) await act('sets.subset', { words, name });
  }

  async function gloss() {
    const words = chosen().map(refOf);
    const value = current?.word.morphemes[current.word.morpheme - 1]?.gloss;
    const title = `Gloss ${count(words.length, 'morpheme')}`;
    const gloss = await ask({ title, field: 'Gloss', value, optional: true, options: glosses.value });
    if (gloss !== null) await act('morphemes.gloss', { glosses: words.map((word) => ({ ...word, gloss })) });
  }

  /** A split regroups the rows. The cursor follows this morpheme, which stays in the editor meanwhile. */
  let held = $state.raw({ word: '', morpheme: 0 });
  const edited = $derived((splitting ? rows.find(({ word }) => word.id === held.word) : undefined) ?? current);

  $effect(() => {
    void cursor;
    untrack(() => current && (held = refOf(current.word)));
  });

  async function onsplit(saving: Promise<unknown>, morpheme: number) {
    held = { word: edited?.word.id ?? '', morpheme };
    splitting++;
    await saving.then(refreshed);
    const row = rowOf(held.word, held.morpheme);
    point(row < 0 ? rowOf(held.word, 1) : row);
    splitting--;
  }

  const toggleMorphemes = () => (view.byMorpheme = !byMorpheme);
  const borrow = () => shown && act('borrowings.add', { words: unique(chosen().map((word) => word.id)) });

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
      { label: 'Mark as borrowed', key: 'b', run: borrow },
      {
        label: 'Open the set',
        key: 's',
        enabled: Boolean(current?.set),
        run: () => go('sets', { id: current?.set?.id ?? '' }),
      },
      ...[
        {
          label: 'Join the group to a set of another concept…',
          key: 'f',
          run: () => (linking = groups[current!.group]?.words),
        },
        { label: 'Put in a subset…', key: 'u', run: subset },
        ...(byMorpheme
          ? [
              { label: 'Gloss the chosen morphemes…', key: 'l', run: gloss },
              { label: 'Split the word at the caret, or take the split back', key: '+', run: () => editor?.split() },
              { label: 'Move the caret left', key: 'Shift+ArrowLeft', repeats: true, run: () => editor?.moveCaret(-1) },
              {
                label: 'Move the caret right',
                key: 'Shift+ArrowRight',
                repeats: true,
                run: () => editor?.moveCaret(1),
              },
            ]
          : []),
      ].map((action) => ({ ...action, enabled: Boolean(latest && current) })),
    ],
    () => [pane],
  );
  useActions(() => [
    { label: 'Add a word for this concept…', key: 'w', run: () => (adding = true) },
    { label: `Code ${byMorpheme ? 'whole words' : 'morphemes'}`, key: 'p', run: toggleMorphemes },
  ]);
</script>

<section
  bind:this={pane}
  class="fill"
  data-own-list
  aria-label="Coding"
  aria-busy={coding.loading || accepting || splitting > 0}
>
  <div class="toolbar">
    <h2>{concept.name}</h2>
    <span class="muted">{count(rows.length, byMorpheme ? 'morpheme' : 'word')} in {count(groups.length, 'group')}</span>
    {#if latest?.offered}<span
        class="badge warning"
        title="Grouped by Kinword’s cognate detector. Nothing is recorded until you accept or change it."
      >
        offered, not yet accepted
      </span>{:else if unchecked.length}<span
        class="badge warning"
        title="Nobody has checked this. Enter makes it yours."
      >
        {unchecked.map((basis) => BASES[basis]).join(', ')}
      </span>{/if}
    <span class="spacer"></span>
    <label title="Key: P">
      <input type="checkbox" checked={view.byMorpheme ?? byMorpheme} onchange={() => (toggleMorphemes(), focus())} /> By morpheme
    </label>
    <button onclick={() => (adding = true)}>Add a word</button>
    <button class="primary" onclick={accept}>Accept and go on <kbd aria-hidden="true">Enter</kbd></button>
  </div>
  <CodingConflict concept={id} />
  {#if coding.error}<Empty title="The concept cannot be shown" text={coding.error} />{/if}
  <CodingGrid bind:this={grid} {rows} {byMorpheme} {groupOf} bind:cursor {selection} />
  {#if byMorpheme && edited}
    {#key edited.word.id}
      <MorphemeEditor
        bind:this={editor}
        word={edited.word}
        groupOf={(morpheme) => groupOf(edited.word.id, morpheme)}
        glosses={glosses.value ?? []}
        {onsplit}
      />
    {/key}
  {/if}
  <CodingKeys {byMorpheme} />
</section>

{#if adding}<AddWords initial={{ concept: concept.name }} onclose={() => (adding = false)} />{/if}
{#if linking}
  <AlikeSets words={linking} onpick={(set) => link(current?.group ?? 0, set)} onclose={() => (linking = undefined)} />
{/if}
