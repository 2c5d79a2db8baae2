<!-- @component A few words on one line. Of many, only the distinct forms are shown. -->
<script lang="ts">
  import { unique } from '#core/collections.ts';
  import { BOUNDARY } from '#core/phonology/segments.ts';
  import WordLabel from '../../components/WordLabel.svelte';

  let { words }: { words: { language: string; form: string; segments?: string }[] } = $props();

  const split = (segments: string) => segments.replaceAll(' ', '').replaceAll(BOUNDARY, ` ${BOUNDARY} `);
</script>

<span class="clipped">
  {#if words.length > 3}
    <span class="muted">{words.length} words</span>
    <i class="form">
      {unique(words.map(({ form }) => form))
        .slice(0, 20)
        .join(', ')}
    </i>
  {:else}
    {#each words as word, i (i)}<span class="word">
        <WordLabel word={word.segments ? { ...word, form: split(word.segments) } : word} />
      </span>{/each}
  {/if}
</span>

<style>
  .word {
    margin-right: 14px;
  }
</style>
