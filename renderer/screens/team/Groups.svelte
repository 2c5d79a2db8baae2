<!-- @component One annotator's grouping of some words, a set a line. The sets that every version has are muted. -->
<script lang="ts">
  import type { ShownGroup, ShownGrouping, ShownWord } from '#core/contract/team.ts';
  import WordLabel from '../../components/WordLabel.svelte';

  let { grouping, others }: { grouping: ShownGrouping; others: ShownGrouping[] } = $props();

  const contentOf = ({ words, joinedWith }: ShownGroup) =>
    [...words, ...joinedWith].map(({ id, morpheme, sounds }) => id + morpheme + sounds).join();
  const isShared = (group: ShownGroup) =>
    others.every(({ groups }) => groups.some((other) => contentOf(other) === contentOf(group)));
</script>

{#snippet listed(words: ShownWord[])}
  {#each words as word, i (i)}
    <span class="word">
      <WordLabel {word} />{#if word.morpheme}<span class="muted">
          &nbsp;(part {word.morpheme}{#if word.sounds}, <span class="form">{word.sounds}</span>{/if})
        </span>{/if}
      {#if word.doubt}<span class="badge warning">doubtful</span>{/if}
    </span>
    {#if word.note}<span class="muted">({word.note})</span>{/if}
  {/each}
{/snippet}

<ul>
  {#each grouping.divided as word (word.id)}
    <li class="differs">
      <WordLabel {word} /><span class="muted">is divided as</span><span class="form">{word.sounds}</span>
    </li>
  {/each}
  {#each grouping.groups as group, i (i)}
    <li class={{ differs: !isShared(group) }}>
      {#if group.etymon}<strong class="form">{group.etymon}</strong>{/if}
      {@render listed(group.words)}
      {#if group.joinedWith.length}<span class="muted">and in other concepts</span>{@render listed(
          group.joinedWith,
        )}{/if}
    </li>
  {/each}
  {#if grouping.uncoded.length}<li><span class="muted">In no set:</span>{@render listed(grouping.uncoded)}</li>{/if}
</ul>

<style>
  ul {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
    padding: 2px 8px;
    border-left: 3px solid var(--border);
  }
  .differs {
    border-color: var(--accent);
    background: var(--selected);
  }
  .word {
    white-space: nowrap;
  }
</style>
