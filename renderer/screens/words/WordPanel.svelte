<script lang="ts">
  import Annotations from '../../components/Annotations.svelte';
  import TextField from '../../components/TextField.svelte';
  import Thread from '../../components/Thread.svelte';
  import { update } from '../../state/editing.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import { settled } from '../../state/settled.svelte.ts';
  import Relatives from './Relatives.svelte';
  import Senses from './Senses.svelte';
  import WordLinks from './WordLinks.svelte';

  let { id }: { id: string } = $props();

  const detail = query('word.get', () => ({ id }), ['word', 'member', 'cognateSet', 'pair', 'borrowing']);
  const word = $derived(detail.value?.word);
  /** The word to pronounce: the one on which the cursor has come to rest. */
  const rested = settled(
    () => (word && (!word.segments || word.derivedSegments) ? { language: word.language, form: word.form } : null),
    200,
  );
  const spoken = query('word.pronounce', () => rested.value, ['language']);
  const generated = $derived(rested.value?.form === word?.form && !spoken.loading ? spoken.value : undefined);
</script>

<!-- An each block ties every field to the word that it was typed into, even after the cursor has moved on. -->
{#each detail.value ? [detail.value] : [] as shown (shown.word.id)}
  {const word = $derived(shown.word)}
  <div>
    <h2><i class="form headword">{word.form}</i> <span class="muted">{languageName(word.language)}</span></h2>
    {#if word.original}<p class="muted">In the source: <span class="form">{word.original}</span></p>{/if}
  </div>
  <TextField
    label={generated?.ipa && !word.ipa ? 'IPA (generated; type to override)' : 'IPA'}
    ipa
    value={word.ipa}
    placeholder={generated?.ipa}
    help={generated?.note}
    onsave={(ipa) => update('word', word.id, { ipa: ipa.trim().normalize('NFC') })}
  />
  <Senses {word} />
  <WordLinks detail={shown} />
  <Relatives relatives={shown.relatives} />
  <TextField
    label="Segments"
    form
    placeholder="such as m i d + n ai t"
    value={word.segments}
    onsave={(segments) => update('word', word.id, { segments: segments.trim().normalize('NFC') })}
  />
  {#if shown.morphemes.length > 1 || word.morphemeGlosses.length}
    <div class="fields">
      {#each shown.morphemes as sounds, n (n)}
        <TextField
          label="Gloss of {sounds.join('')}"
          value={word.morphemeGlosses[n] ?? ''}
          onsave={(gloss) => act('morphemes.gloss', { glosses: [{ word: word.id, morpheme: n + 1, gloss }] })}
        />
      {/each}
    </div>
  {/if}
  <Annotations table="word" record={word} />
  <Thread table="word" id={word.id} />
{/each}

<style>
  h2 {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .headword {
    font-size: 22px;
  }
</style>
