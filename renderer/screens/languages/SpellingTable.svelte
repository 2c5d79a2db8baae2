<!-- @component The table from spelling to segments, typed or pasted a row a line, with a word to try it on. -->
<script lang="ts">
  import type { Language } from '#core/lexicon/records.ts';
  import { Orthography } from '#core/phonology/orthography.ts';
  import Alignment from '../../components/Alignment.svelte';
  import TextField from '../../components/TextField.svelte';
  import type { SaveResult } from '../../state/drafts.svelte.ts';

  let { language, onsave }: { language: Language; onsave: (rows: Language['orthography']) => Promise<SaveResult> } =
    $props();

  const EXAMPLE = "ng' ŋ\nny ɲ\nx k s";
  let trial = $state('');

  const rowsOf = (text: string) =>
    text.split('\n').flatMap((line): Language['orthography'] => {
      const [spelling, ...sounds] = line
        .normalize('NFC')
        .split(/\s+/)
        .filter((part) => part && !['→', '>', '='].includes(part));
      return spelling ? [[spelling, sounds.join(' ')]] : [];
    });
</script>

<TextField
  label="From spelling to segments, a row a line. A spelling alone is silent."
  multiline
  lines
  ipa
  placeholder={EXAMPLE}
  value={language.orthography.map(([spelling, sounds]) => `${spelling} → ${sounds}`).join('\n')}
  onsave={(text) => onsave(rowsOf(text))}
/>
<label class="field">Try a word <input class="form" dir="auto" bind:value={trial} /></label>
<output><Alignment sounds={new Orthography(language).rootSounds({ form: trial, ipa: '', segments: '' })} /></output>
