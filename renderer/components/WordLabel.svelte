<!-- @component A word as linguists cite it: language, form in italics, gloss in single quotes. -->
<script lang="ts">
  import { languageName, languageTag } from '../state/project.svelte.ts';

  let { word, glossed = true }: { word: { language: string; form: string; gloss?: string }; glossed?: boolean } =
    $props();
</script>

<span class="muted" title={languageName(word.language)}>{languageTag(word.language)}</span>
<i class="form" dir="auto">{word.form}</i>
{#if glossed && word.gloss}<span class="muted">‘{word.gloss}’</span>{/if}
