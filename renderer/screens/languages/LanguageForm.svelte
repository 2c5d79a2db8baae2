<script lang="ts">
  import type { LanguagePlace as Listed } from '#core/contract/curation/catalogues.ts';
  import type { Fields, Language } from '#core/lexicon/records.ts';
  import { count } from '#core/text/normalise.ts';
  import Choice from '../../components/Choice.svelte';
  import TextField from '../../components/TextField.svelte';
  import { update } from '../../state/editing.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import LanguagePlace from './LanguagePlace.svelte';
  import SpellingTable from './SpellingTable.svelte';

  let { language, listed }: { language: Language; listed: Listed | undefined } = $props();

  const resources = query('language.resources', () => ({ id: language.id }), ['language']);
  const save = (values: Partial<Fields<'language'>>) => update('language', language.id, values);
  const wordsIn = (text: string) => text.split(/[\s,;]+/).filter(Boolean);

  function saveAffixes(text: string) {
    const bare = wordsIn(text).find((affix) => affix.startsWith('-') === affix.endsWith('-'));
    return bare
      ? notify(`Write a prefix as ${bare.replaceAll('-', '')}- and a suffix as -${bare.replaceAll('-', '')}.`, true)
      : save({ affixes: wordsIn(text) });
  }

  async function addHunspell() {
    const files = await pickFiles('Choose the .aff and the .dic file', ['aff', 'dic'], true);
    if (files.length && (await act('hunspell.import', { files: handlesOf(files), language: language.id })))
      notify('Added the dictionary. Analyses now match words by their lemmas too.');
  }

  async function remove() {
    const words = resources.value?.words ?? 0;
    const sure = await ask({
      title: `Delete ${language.name}?`,
      text: `Its ${count(words, 'word')} and their judgements go with it. Undo brings them back.`,
      confirm: 'Delete',
    });
    if (sure !== null) await act('records.remove', { table: 'language', ids: [language.id] });
  }
</script>

<div class="scroll padded">
  <div class="fields">
    <section class="stack">
      <h2>Name</h2>
      <TextField label="Name" value={language.name} onsave={(name) => save({ name })} />
      <TextField
        label="Tag"
        placeholder="such as ro or pt-BR"
        help="The BCP 47 tag. It links the language to corpora, a voice, a stemmer and stop words."
        value={language.tag}
        onsave={(tag) => save({ tag: tag.trim() })}
      />
      <LanguagePlace {language} {listed} />
      <h2>In corpora</h2>
      {#if resources.value}
        {const { voices, stemmers, voice, stemming, stopWords } = $derived(resources.value)}
        <div class="fields">
          <Choice
            label="Voice"
            labelled="above"
            value={language.voice}
            options={[
              ['', 'By its tag'],
              ['none', 'None'],
              ...voices.map(({ id, name }): [string, string] => [id, name]),
            ]}
            onchange={(voice) => save({ voice })}
          />
          <Choice
            label="Stemmer"
            labelled="above"
            value={language.stemmer}
            options={[
              ['', 'By its tag'],
              ['learned', 'Endings learned from the corpus'],
              ['none', 'None'],
              ...stemmers,
            ]}
            onchange={(stemmer) => save({ stemmer })}
          />
        </div>
        <p class="muted">Tokens are matched by {stemming}.</p>
        {#if !voice && !language.orthography.length}<p class="notice warning">
            There is no voice for {language.name}. Until it has a spelling table or its words have IPA, letters stand
            for sounds.
          </p>{/if}
        <TextField
          label="Stop words ({stopWords.length}, {language.stopWords ? 'your own' : 'built in'})"
          multiline
          value={stopWords.join(' ')}
          onsave={(text) => save({ stopWords: wordsIn(text) })}
        />
        {#if language.stopWords}<button class="link" onclick={() => save({ stopWords: null })}>
            Use the built-in stop words
          </button>{/if}
      {/if}
      <div class="row">
        <button onclick={addHunspell}>Add a Hunspell dictionary…</button>
        <button class="danger" onclick={remove}>Delete the language…</button>
      </div>
    </section>
    <section class="stack">
      <h2>Spelling and sound</h2>
      <p class="muted">Search, alignment and cognate detection use these.</p>
      <TextField
        label="Affixes to ignore"
        form
        placeholder="such as mu- ba- -mak"
        value={language.affixes.join(' ')}
        onsave={saveAffixes}
      />
      <label>
        <input
          type="checkbox"
          checked={language.distinctive}
          onchange={(event) => save({ distinctive: event.currentTarget.checked })}
        /> Tone and diacritics are distinctive
      </label>
      <SpellingTable {language} onsave={(orthography) => save({ orthography })} />
    </section>
  </div>
</div>

<style>
  .scroll > .fields {
    gap: 28px;
    max-width: 1000px;
  }
  h2:not(:first-child) {
    margin-top: 10px;
  }
</style>
