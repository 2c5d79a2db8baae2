<!-- @component Records why a word is irregular: in one sound or, if none is given, in all that is odd about it. -->
<script lang="ts">
  import { describeDeviation } from '#core/comparison/wording.ts';
  import type { CitedWord, Deviation } from '#core/contract/comparison.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import NoteDialog from './NoteDialog.svelte';
  import { useView } from './view.svelte.ts';

  let { word, deviation, onclose }: { word: CitedWord; deviation?: Deviation; onclose: () => void } = $props();

  const view = useView();
</script>

<NoteDialog
  title="Explain {languageName(word.language)} {word.form}{deviation ? `: ${describeDeviation(deviation)}` : ''}"
  label="Explanation"
  placeholder="such as assimilation, analogy or taboo"
  value={deviation?.explanation ?? ''}
  text="It then counts as regular, and teaches no sound law."
  onsave={(note) =>
    act('comparison.explain', {
      spelling: view.spelling,
      word: word.id,
      sound: deviation?.sound,
      expected: deviation?.expected,
      note,
    })}
  {onclose}
/>
