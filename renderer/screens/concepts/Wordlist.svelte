<!-- @component The word list as a table of concepts and languages, for typing and pasting words in. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Input } from '#core/contract/index.ts';
  import { UserError } from '#core/errors.ts';
  import type { Concept } from '#core/lexicon/records.ts';
  import Choice from '../../components/Choice.svelte';
  import Grid from '../../components/Grid.svelte';
  import IpaPalette from '../../components/IpaPalette.svelte';
  import TableExport from '../../components/TableExport.svelte';
  import { editing } from '../../state/drafts.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { optimistic } from '../../state/freshness.svelte.ts';
  import { offer, report } from '../../state/messages.svelte.ts';
  import { project } from '../../state/project.svelte.ts';
  import { travel } from '../../shell/project-actions.ts';
  import { addLanguage } from '../languages/adding.ts';
  import { pastedCells } from '../words/columns.ts';
  import WordlistCell from './WordlistCell.svelte';

  let { concepts }: { concepts: Concept[] } = $props();

  /** So many languages are shown side by side. */
  const MOST_COLUMNS = 12;

  let firstId = $state('');
  const first = $derived(
    Math.max(
      0,
      project.languages.findIndex(({ id }) => id === firstId),
    ),
  );
  const languages = $derived(project.languages.slice(first, first + MOST_COLUMNS));
  const words = query('wordlist.get', () => ({ languages: languages.map(({ id }) => id) }), ['word']);
  /** What has been typed and is still being saved, by concept and language. */
  const typed = optimistic<Record<string, string>>(() => ({}));
  let cursor = $state(0);
  let pointed = $state(1);
  let field = $state<HTMLInputElement>();
  const row = $derived(Math.min(cursor, concepts.length - 1));
  const column = $derived(Math.max(1, Math.min(pointed, languages.length)));
  const meaning = query('concepticon.get', () => ({ id: concepts[row]?.concepticon.slice(0, 200) ?? '' }));

  const textOf = (concept: string, n: number) =>
    typed.value[concept + languages[n]?.id] ?? words.current?.[concept]?.[n]?.join(', ') ?? '';

  export const focus = () => field?.focus();

  async function save(cells: Input<'wordlist.type'>['cells']) {
    const texts = Object.fromEntries(cells.map(({ concept, language, text }) => [concept + language, text]));
    const saved = await typed.set({ ...typed.value, ...texts }, act('wordlist.type', { cells }));
    if (saved?.value.length)
      offer(`Deleted ${saved.value.join(', ')} from the lexicon.`, { label: 'Undo', run: () => travel('undo') });
    return saved;
  }

  const saveTo = (concept: string, language: string) => (text: string) => save([{ concept, language, text }]);

  /** Past the last language it goes on in the next row, or the words typed next would press the buttons below. */
  function move(down: number, across: number): boolean {
    if (column + across > languages.length) [down, across] = [1, 1 - column];
    if (!concepts[row + down] || !languages[column + across - 1]) return false;
    [cursor, pointed] = [row + down, column + across];
    return true;
  }

  /** A blank cell leaves the word that is there. */
  async function paste(text: string) {
    const [below, beside] = [concepts.slice(row), project.languages.slice(first + column - 1)];
    const cells = (await pastedCells(text)).flatMap((texts, i) =>
      texts.flatMap((text, k) => {
        if (!text.trim()) return [];
        if (!below[i] || !beside[k]) throw new UserError('What was pasted does not fit the table from this cell on.');
        return { concept: below[i].id, language: beside[k].id, text };
      }),
    );
    if (cells.length) await save(cells);
  }

  async function add() {
    const id = await addLanguage();
    if (!id) return;
    if (!languages.some((language) => language.id === id)) firstId = id;
    [cursor, pointed] = [0, languages.findIndex((language) => language.id === id) + 1];
  }
</script>

<section class="fill" aria-label="Word list">
  <div class="toolbar">
    <span class="muted">
      Type a word and press <kbd>Enter</kbd>, or paste from a spreadsheet. Commas part several words.
    </span>
    <span class="spacer"></span>
    {#if project.languages.length > MOST_COLUMNS}
      <Choice
        label="From"
        options={project.languages.map(({ id, name }): [string, string] => [id, name])}
        value={languages[0]?.id ?? ''}
        onchange={(id) => (firstId = id)}
      />
    {/if}
    <button class={{ primary: !languages.length }} onclick={add}>Add a language</button>
  </div>
  <div class="fill" role="presentation" onmouseup={() => tick().then(focus)}>
    <Grid
      label="Words by concept and language"
      count={concepts.length}
      columns={[
        { label: 'Concept', width: '240px' },
        ...languages.map(({ name }) => ({ label: name, width: 'minmax(150px, 260px)' })),
      ]}
      bind:cursor={() => row, (to) => (cursor = to)}
      bind:column={() => column, (to) => (pointed = to)}
    >
      {#snippet cell(index, n)}
        {const concept = $derived(concepts[index]!)}
        {const language = $derived(languages[n - 1])}
        {#if !language}<span title={concept.name}>{concept.name}</span>
        {:else if index === row && n === column && words.current}
          {#key concept.id + language.id}
            <WordlistCell
              bind:field
              label="{language.name} for {concept.name}"
              value={textOf(concept.id, n - 1)}
              onsave={saveTo(concept.id, language.id)}
              onmove={move}
              onpaste={(text) => editing(paste(text)).catch(report)}
            />
          {/key}
        {:else}<span class="form">{textOf(concept.id, n - 1)}</span>{/if}
      {/snippet}
    </Grid>
  </div>
  <div class="foot">
    <span class="spacer clipped" title={meaning.value?.definition}>
      {meaning.value?.gloss} <span class="muted">{meaning.value?.definition}</span>
    </span>
    <IpaPalette {field} />
    <TableExport
      label="Word list"
      rows={() => [
        ['Concept', ...languages.map(({ name }) => name)],
        ...concepts.map(({ id, name }) => [name, ...languages.map((_, n) => textOf(id, n))]),
      ]}
    />
  </div>
</section>
