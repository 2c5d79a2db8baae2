<!-- @component A few words on one line. Of many, only the distinct forms are shown. -->
<script lang="ts">
  import { unique } from '#core/collections.ts';
  import type { Mention } from '#core/lexicon/records.ts';
  import { BOUNDARY } from '#core/phonology/segments.ts';
  import WordLabel from '../../components/WordLabel.svelte';

  let { words }: { words: Mention[] } = $props();

  const own = $derived(words.filter(({ isDonor }) => !isDonor));
  const showsParts = $derived(words.length === 1 || words.some(({ morpheme = 0 }) => morpheme > 1));
  const donor = $derived(words.find(({ isDonor }) => isDonor));

  const split = (segments: string) => segments.replaceAll(' ', '').replaceAll(BOUNDARY, ` ${BOUNDARY} `);
</script>

<span class="clipped">
  {#if words.length > 3}
    <span class="muted">{own.length} words</span>
    <i class="form">
      {unique(own.map(({ form }) => form))
        .slice(0, 20)
        .join(', ')}
    </i>
  {:else}
    {#each own as word, i (i)}<span class="word">
        <WordLabel word={word.segments ? { ...word, form: split(word.segments) } : word} />
        {#if showsParts && word.morpheme}<span class="muted">part {word.morpheme}</span>{/if}
      </span>{/each}
  {/if}
  {#if donor}from <WordLabel word={donor} />{/if}
</span>

<style>
  .word {
    margin-right: 14px;
  }
  /* A word that is too long loses its own end, which in Arabic is on the left. */
  .word:only-child :global(.form) {
    display: inline-block;
    max-width: 70%;
    overflow: clip visible;
    text-overflow: ellipsis;
  }
</style>
