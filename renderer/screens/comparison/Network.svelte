<script lang="ts">
  import { COMPARED_TABLES } from '#core/comparison/lexicon.ts';
  import { drawNetwork } from '#core/comparison/trees/draw-network.ts';
  import { count } from '#core/text/normalise.ts';
  import { decimal, percent } from '#core/text/numbers.ts';
  import Empty from '../../components/Empty.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { query } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import GroupSets from './GroupSets.svelte';
  import Keys from './Keys.svelte';
  import PictureView from './PictureView.svelte';
  import SavePicture from './SavePicture.svelte';
  import { labelOf, useView } from './view.svelte.ts';
  import WordChoice from './WordChoice.svelte';

  const view = useView();
  const found = query(
    'comparison.network',
    () => ({ languages: view.tree.languages, loans: view.tree.loans }),
    COMPARED_TABLES,
  );
  const network = $derived(found.value);
  const drawn = $derived(network && drawNetwork(network, network.languages.map(languageName).map(labelOf)));

  /** The smaller side of a split. */
  function sideOf(id: number): number[] {
    const { order, splits } = network!;
    const { from, to } = splits[id]!;
    return (to - from) * 2 > order.length ? order.toSpliced(from, to - from) : order.slice(from, to);
  }
  const choices = $derived(
    [...(network?.splits.keys() ?? [])]
      .filter((id) => sideOf(id).length > 1)
      .sort((a, b) => network!.splits[b]!.weight - network!.splits[a]!.weight),
  );
  let picked = $state(-1);
  const chosen = $derived(choices.includes(picked) ? picked : (choices[0] ?? -1));
  const leaves = $derived(new Set(chosen < 0 ? [] : sideOf(chosen)));

  const room = $state({ width: 0, height: 0 });
  let magnified = $state(1);
  const zoom = $derived(
    drawn ? magnified * Math.max(0.1, Math.min((room.width - 16) / drawn.width, (room.height - 16) / drawn.height)) : 1,
  );

  let picture = $state<PictureView>();
  let panel = $state<GroupSets>();
  useActions(() => [{ label: 'Back to the network', key: 'Escape', run: () => picture?.focus() }]);
</script>

<div class="toolbar">
  <WordChoice />
  <Keys
    actions={[
      { label: 'Larger', key: 'z', enabled: magnified < 16, run: () => (magnified *= 1.5) },
      { label: 'Smaller', key: 'Shift+Z', enabled: magnified > 1.1, run: () => (magnified /= 1.5) },
    ]}
  />
  <span class="spacer"></span>
  <SavePicture picture="network" options={view.tree} enabled={Boolean(found.current)} />
</div>

{#if found.error}
  <Empty title="No network can be built" text={found.error} />
{:else if network && drawn}
  <div class="split" aria-busy={found.loading}>
    <div class="fill">
      <div class="fill" bind:clientWidth={room.width} bind:clientHeight={room.height}>
        <PictureView
          bind:this={picture}
          label="Network"
          picture={drawn}
          {zoom}
          {choices}
          bind:chosen={() => chosen, (id) => (picked = id)}
          marked={leaves}
          onopen={() => panel?.focus()}
        />
      </div>
      <div class="foot muted keys">
        <span>
          A NeighborNet of {count(network.splits.length, 'split')}, with a fit of {percent(network.fit, 1)}. Boxes show
          conflicting evidence. The arrow keys go through the splits, the heaviest first. {network.notes.join(' ')}
        </span>
      </div>
    </div>
    {#if leaves.size}
      <GroupSets
        bind:this={panel}
        group={[...leaves].map((leaf) => network.languages[leaf]!)}
        figure="The split has a weight of {decimal(network.splits[chosen]!.weight, 3)}."
      />
    {/if}
  </div>
{:else}
  <Empty title="Building the network…" />
{/if}
