<!-- @component A set's words with their alignment, which is edited by opening and closing gaps and by marking sounds. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { GESTURES, savedAs, type Gesture } from '#core/phonology/alignment/editing.ts';
  import { shownCells } from '#core/phonology/alignment/marks.ts';
  import { columnsOf } from '#core/phonology/alignment/rows.ts';
  import type { SetDetail } from '#core/contract/curation/queries.ts';
  import Alignment from '../../components/Alignment.svelte';
  import Grid from '../../components/Grid.svelte';
  import LinkBadges from '../../components/LinkBadges.svelte';
  import SetPicker from '../../components/SetPicker.svelte';
  import { askSubset } from '../../components/subsets.ts';
  import TableExport from '../../components/TableExport.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';
  import { report } from '../../state/messages.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';

  let { detail }: { detail: SetDetail } = $props();

  const selection = new SvelteSet<number>();
  let cursor = $state(-1);
  let column = $state(0);
  let moving = $state(false);
  let grid = $state<Grid>();
  let frame = $state<HTMLElement>();
  let buttons = $state<HTMLElement>();
  const alignment = optimistic(() => ({ rows: detail.alignment, marks: detail.marks }));
  const { rows, marks } = $derived(alignment.value);
  const ids = $derived(detail.members.map(({ member }) => member.id));
  const hasSubsets = $derived(detail.members.some(({ member }) => member.subset));
  const isSaved = $derived(detail.saved.includes(true));
  const width = $derived(rows[0]?.length ?? 0);
  const chosen = $derived(detail.members.filter((_, row) => selection.has(row)));

  export function focus() {
    if (!selection.size) selection.add((cursor = Math.max(0, Math.min(cursor, detail.members.length - 1))));
    grid?.focus();
  }

  function align(gesture: Gesture) {
    try {
      const changed = gesture(alignment.value, selection, column);
      // Trimming can move the sound under the cursor to another column.
      if (gesture !== GESTURES.openGap && gesture !== GESTURES.closeGap) column = followed(changed.rows);
      void alignment.set(changed, act('records.update', { changes: savedAs(ids, changed) }));
    } catch (error) {
      report(error);
    }
  }

  const followed = (changed: string[][]) =>
    columnsOf(changed[cursor] ?? [])[columnsOf(rows[cursor] ?? []).indexOf(column)] ?? column;

  const chosenParts = () => chosen.map(({ member: { word, morpheme } }) => ({ word, morpheme }));

  async function subset() {
    const [words, set] = [chosenParts(), detail.set.id];
    const name = await askSubset(
      chosen[0]?.member.subset,
      detail.members.map(({ member }) => member),
    );
    // The words move up or down to their subset.
    if (name !== null && (await act('sets.subset', { words, name, set }))) selection.clear();
  }

  async function move(to: string) {
    const words = chosenParts();
    selection.clear();
    await act('sets.move', { words, to, from: detail.set.id });
  }

  const doubt = () => act('words.doubt', { words: chosenParts(), set: detail.set.id });

  const gestures = $derived(
    [
      { label: 'Split off', key: 's', run: () => move('new') },
      { label: 'Move…', key: 'm', run: () => (moving = true) },
      { label: 'Subset…', key: 'u', run: subset },
      { label: 'Remove', key: 'Delete', run: () => move('none') },
      { label: 'Doubtful or sure', key: 'd', run: doubt },
      { label: 'Open a gap', key: '-', run: () => align(GESTURES.openGap) },
      { label: 'Close the gap', key: 'Backspace', run: () => align(GESTURES.closeGap) },
      { label: 'Trim prefix', key: 'p', run: () => align(GESTURES.trimPrefix) },
      { label: 'Trim suffix', key: 't', run: () => align(GESTURES.trimSuffix) },
      { label: 'Metathesis', key: 'x', run: () => align(GESTURES.metathesis) },
    ].map((action) => ({ ...action, enabled: chosen.length > 0 })),
  );

  useActions(
    () => [
      ...gestures,
      { label: 'Next sound', key: 'ArrowRight', repeats: true, run: () => (column = Math.min(width - 1, column + 1)) },
      { label: 'Previous sound', key: 'ArrowLeft', repeats: true, run: () => (column = Math.max(0, column - 1)) },
    ],
    () => [frame, buttons],
  );

  function point({ target }: MouseEvent) {
    column = Number((target as HTMLElement).dataset['column'] ?? column);
  }
</script>

<div
  bind:this={frame}
  class="frame fill"
  role="presentation"
  style:height="{Math.min(11, Math.max(2, detail.members.length)) * 27 + 41}px"
  onmousedown={point}
>
  <Grid
    bind:this={grid}
    label="Words of the set"
    count={detail.members.length}
    columns={[
      ...(hasSubsets ? [{ label: 'Subset', width: '100px', help: 'One formation from the set’s root' }] : []),
      { label: 'Language', width: '110px' },
      { label: 'Word', width: '190px' },
      {
        label: `Alignment (${!isSaved ? 'computed' : detail.saved.includes(false) ? 'partly computed' : 'saved'})`,
        width: `${Math.max(180, width * 29 + 16)}px`,
        help: 'Sounds are coloured by class. Choose one, then open or close a gap there, trim an affix or mark metathesis. A word without a transcription is aligned by its letters.',
      },
      { label: 'Meaning' },
    ]}
    bind:cursor
    {selection}
    onopen={(row) => go('words', { id: detail.members[row]?.word.id ?? '' })}
  >
    {#snippet cell(row, place)}
      {const { word, member, morphemeGloss, unsplit, borrowed, doublet } = $derived(detail.members[row]!)}
      {const index = $derived(hasSubsets ? place - 1 : place)}
      {#if index < 0}<span class="form" title={member.subset}>{member.subset}</span>
      {:else if index === 0}{languageName(word.language)}
      {:else if index === 1}
        <span class="form">{word.form}</span>
        {#if unsplit}<span
            class="badge warning"
            title="The word has no such morpheme yet, so all of it is aligned. Split it in Concepts or in Words."
          >
            part {member.morpheme}, not split off
          </span>
        {:else if member.morpheme}<span class="badge" title="Only this morpheme is in the set">
            part {member.morpheme}
          </span>{/if}
        {#if doublet}<span class="badge" title="Its language has another word in this set">doublet</span>{/if}
        <LinkBadges doubt={member.doubt} basis={member.basis} {borrowed} />
      {:else if index === 2}<Alignment
          sounds={rows[row] ?? []}
          marks={marks[row]}
          marked={selection.has(row) ? column : -1}
        />
      {:else}<span class="muted">{morphemeGloss ? `${morphemeGloss}, in ${word.gloss}` : word.gloss}</span>{/if}
    {/snippet}
  </Grid>
</div>
<div class="row" bind:this={buttons}>
  {#each gestures as { label, key, enabled, run } (key)}<button disabled={!enabled} title="Key: {key}" onclick={run}>
      {label}
    </button>{/each}
  {#if isSaved}<button class="link" onclick={() => act('records.update', { changes: savedAs(ids, null) })}>
      Compute again
    </button>{/if}
  <span class="spacer"></span>
  <TableExport
    label="Alignment"
    rows={() => [
      [...(hasSubsets ? ['Subset'] : []), 'Language', 'Word', 'Alignment'],
      ...detail.members.map(({ word, member }, i) => [
        ...(hasSubsets ? [member.subset] : []),
        languageName(word.language),
        word.form,
        ...shownCells(rows[i] ?? [], marks[i] ?? []),
      ]),
    ]}
  />
</div>

{#if moving}<SetPicker title="Move to a set" onpick={move} onclose={() => (moving = false)} />{/if}

<style>
  .frame {
    flex: none;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
