<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { TREE_METHODS } from '#core/comparison/runs.ts';
  import { drawTree, ROW } from '#core/comparison/trees/draw-tree.ts';
  import { leavesOf, nodesOf } from '#core/comparison/trees/tree.ts';
  import { describeUnclassified } from '#core/comparison/wording.ts';
  import { count } from '#core/text/normalise.ts';
  import { percent } from '#core/text/numbers.ts';
  import Choice from '../../components/Choice.svelte';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { query } from '../../state/engine.svelte.ts';
  import GroupSets from './GroupSets.svelte';
  import PictureView from './PictureView.svelte';
  import SavePicture from './SavePicture.svelte';
  import { labelOf, useAttested, useView } from './view.svelte.ts';
  import WordChoice from './WordChoice.svelte';

  const [view, attested] = [useView(), useAttested()];
  const found = query('comparison.tree', () => view.tree, COMPARED_TABLES);
  const result = $derived(found.value);
  const names = $derived(result?.languages.map(({ name }) => labelOf(name)) ?? []);
  const nodes = $derived(result ? nodesOf(result.tree) : []);
  const branches = $derived(nodes.flatMap(({ children }, id) => (id && children.length ? id : [])));
  const flagged = $derived(
    new Set(view.glottolog ? branches.filter((id) => result!.standings[id]!.crosses.length) : []),
  );

  let picked = $state(-1);
  const chosen = $derived(branches.includes(picked) ? picked : (branches[0] ?? -1));
  const leaves = $derived(new Set(nodes[chosen] ? leavesOf(nodes[chosen]) : []));
  const classification = $derived(view.glottolog ? result?.classification : null);
  const room = $state({ width: 0, height: 0 });
  /** The pixels of a row. A tree of few languages grows to fill the pane. */
  const pixels = $derived(Math.max(16, Math.min(56, (room.height - 110) / (names.length + 0.5))));
  const zoom = $derived(Math.min(1.8, pixels / ROW));
  const size = $derived({
    width: Math.max(160, (room.width / (classification ? 2 : 1) - 32) / zoom),
    row: pixels / zoom,
  });

  let picture = $state<PictureView>();
  let panel = $state<GroupSets>();
  useActions(() => [{ label: 'Back to the tree', key: 'Escape', run: () => picture?.focus() }]);
</script>

<div class="toolbar">
  <WordChoice />
  <Choice
    label="Method"
    labelled="none"
    options={TREE_METHODS}
    bind:value={view.tree.method}
    onchange={() => (view.tree.outgroup = '')}
  />
  {#if view.tree.method === 'nj'}
    <Choice
      label="Root"
      labelled="none"
      options={[
        ['', 'Rooted at the midpoint'],
        ...attested().map(({ id, name }): [string, string] => [id, `Outgroup: ${name}`]),
      ]}
      bind:value={view.tree.outgroup}
    />
  {/if}
  <Choice
    label="Bootstrap samples"
    labelled="none"
    options={['0', '100', '1000'].map((n): [string, string] => [n, n === '0' ? 'No bootstrap' : `${n} samples`])}
    value={String(view.tree.bootstrap)}
    onchange={(n) => (view.tree.bootstrap = Number(n))}
  />
  <label><input type="checkbox" bind:checked={view.glottolog} />Glottolog</label>
  <span class="spacer"></span>
  <SavePicture picture="tree" options={view.tree} enabled={Boolean(found.current)} />
</div>

{#if found.error}
  <Empty title="No tree can be built" text={found.error} />
{:else if result}
  <div class="split" aria-busy={found.loading}>
    <div class="fill" bind:clientWidth={room.width} bind:clientHeight={room.height}>
      <div class="split">
        <PictureView
          bind:this={picture}
          label="Tree"
          picture={drawTree(result.tree, names, size)}
          {zoom}
          choices={branches}
          bind:chosen={() => chosen, (id) => (picked = id)}
          marked={leaves}
          {flagged}
          onopen={() => panel?.focus()}
        />
        {#if classification}
          <PictureView
            label="Glottolog’s classification"
            picture={drawTree(classification, names, { ...size, isClassification: true })}
            {zoom}
            marked={leaves}
          />
        {/if}
      </div>
      <div class="foot muted keys">
        <span>
          From {count(result.concepts, result.bySets ? 'set' : 'concept')}{result.loansLeftOut
            ? `, without ${count(result.loansLeftOut, 'loan')}`
            : ''}.
          {#if classification}On the right is Glottolog’s classification, which the dashed branches cut across. {describeUnclassified(
              result.unclassified,
            )}{:else if view.glottolog}Give the languages their Glottocodes to see Glottolog’s classification.{/if}
          {result.notes.join(' ')}
        </span>
      </div>
    </div>
    {#if leaves.size}
      {const support = $derived(nodes[chosen]?.support)}
      <GroupSets
        bind:this={panel}
        group={[...leaves].map((leaf) => result.languages[leaf]!.id)}
        figure={support === undefined ? '' : `${percent(support)} of the bootstrap trees have this branch.`}
      />
    {/if}
  </div>
{:else}
  <Empty title="Building the tree…" />
{/if}

<style>
  .toolbar :global(select) {
    max-width: 190px;
  }
</style>
