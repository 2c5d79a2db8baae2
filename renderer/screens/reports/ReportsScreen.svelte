<script lang="ts">
  import { sameData } from '#core/collections.ts';
  import {
    FORMATS,
    PRESET_NAMES,
    presetRecipe,
    recipe as recipeSchema,
    VERDICT_NAMES,
    type Format,
    type Preset,
    type Verdict,
  } from '#core/reports/recipe.ts';
  import { TABLES } from '#core/lexicon/records.ts';
  import Choice from '../../components/Choice.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Empty from '../../components/Empty.svelte';
  import Screen from '../../components/Screen.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act, query } from '../../state/engine.svelte.ts';
  import { pickOut } from '../../state/files.ts';
  import { ask, notify } from '../../state/messages.svelte.ts';
  import { navigation } from '../../state/navigation.svelte.ts';
  import { remembered } from '../../state/project.svelte.ts';
  import { settled } from '../../state/settled.svelte.ts';
  import { RunList } from '../runs/index.ts';
  import Filter from './Filter.svelte';
  import Preview from './Preview.svelte';
  import Sections from './Sections.svelte';

  /** `from` is the preset, or the ID of the saved report, that the recipe began as. */
  const work = remembered('report', { from: 'appendix', recipe: presetRecipe('appendix'), format: 'pdf' as Format });
  work.recipe = recipeSchema.safeParse(work.recipe).data ?? presetRecipe('appendix');

  const saved = query('reports.list', () => ({}), ['document']);
  const choices = query('reports.choices', () => ({}), ['language', 'pair', 'cognateSet', 'word']);
  const runs = query('runs.list', () => ({}), [...TABLES, 'models']);

  const typed = settled(() => $state.snapshot(work.recipe), 200);
  const preview = query('reports.preview', () => ({ recipe: typed.value }), [...TABLES, 'models']);

  const readable = $derived(saved.value?.filter(({ recipe }) => recipe) ?? []);
  const current = $derived(readable.find(({ id }) => id === work.from));
  /** Who writes, and on what paper, is not part of a preset. */
  function recipeOf(from: string) {
    const { author, paper } = work.recipe;
    if (from in PRESET_NAMES) return { ...presetRecipe(from as Preset), author, paper };
    const recipe = readable.find(({ id }) => id === from)?.recipe;
    return recipe && { ...recipe, author: recipe.author || author };
  }
  const changed = $derived(!sameData(recipeSchema.safeParse(work.recipe).data, recipeOf(work.from)));
  const starts = $derived([
    ...Object.entries(PRESET_NAMES),
    ...readable.map(({ id, name }): [string, string] => [id, `Saved: ${name}`]),
  ]);
  const named = (values: string[] = []) => values.map((value): [string, string] => [value, value]);
  let page = $state<Preview>();
  let picking = $state(0);
  let listing = $state(false);
  let exporting = $state(false);

  async function start(from: string) {
    const question = {
      title: 'Discard the changes to this report?',
      text: 'They have not been saved.',
      confirm: 'Discard',
    };
    if (changed && (await ask(question)) === null) return void picking++;
    [work.from, work.recipe] = [from, structuredClone(recipeOf(from)!)];
  }

  const { preset = work.from } = navigation.route.params;
  if (preset !== work.from) void start(preset);

  async function save() {
    const name = await ask({
      title: 'Save this report in the project',
      text: 'It replaces a saved report of the same name.',
      field: 'Name',
      value: current?.name ?? work.recipe.title,
      confirm: 'Save',
    });
    const done = name && (await act('reports.save', { name, recipe: work.recipe }));
    if (done) work.from = done.value;
  }

  async function remove() {
    if (current && (await act('reports.delete', { id: current.id }))) work.from = 'appendix';
  }

  async function exportReport() {
    const { format, recipe } = work;
    const file = await pickOut('Export the report', `${recipe.title || 'Report'}.${FORMATS[format].extension}`);
    if (!file) return;
    exporting = true;
    const done = await act('reports.export', { recipe, format, out: file.handle });
    exporting = false;
    if (done) notify(`Exported ${file.name}.${done.value.stale ? ' It marks some results as out of date.' : ''}`);
  }

  useActions(() => [
    { label: 'Save this report in the project', run: save },
    { label: 'Export this report', key: 'Mod+Enter', enabled: !exporting, run: exportReport },
  ]);
</script>

<Screen title="Reports">
  {#snippet controls()}
    {#key picking}<Choice label="Start from" options={starts} value={work.from} onchange={start} />{/key}
    {#if changed}
      <button class="quiet muted" onclick={() => start(work.from in PRESET_NAMES || current ? work.from : 'appendix')}>
        Discard changes
      </button>
    {/if}
    <button onclick={save}>Save…</button>
    {#if current}<button class="danger" onclick={remove}>Delete</button>{/if}
    <button onclick={() => (listing = true)}>Runs…</button>
    <span class="spacer"></span>
    <Choice
      label="Format"
      options={Object.entries(FORMATS).map(([format, { name }]): [Format, string] => [format as Format, name])}
      bind:value={work.format}
    />
    <button class="primary" disabled={exporting} onclick={exportReport}>Export…</button>
  {/snippet}

  <div class="split">
    <div class="panel">
      <div class="fields">
        <label class="field">Title<input dir="auto" maxlength="1000" bind:value={work.recipe.title} /></label>
        <label class="field">Author<input dir="auto" maxlength="1000" bind:value={work.recipe.author} /></label>
        <Choice label="Paper" options={{ a4: 'A4', letter: 'US Letter' }} bind:value={work.recipe.paper} />
        <label><input type="checkbox" bind:checked={work.recipe.contents} />Contents</label>
      </div>
      <h2>Sections</h2>
      <Sections
        bind:recipe={work.recipe}
        runs={runs.value ?? []}
        empty={preview.value?.empty ?? []}
        onopen={(place) => page?.reveal(place)}
      />
      {#if choices.value}
        <div class="stack">
          <h2>Show only</h2>
          <Filter
            label="Languages"
            options={choices.value.languages.map(({ id, name }) => [id, name])}
            bind:chosen={work.recipe.filter.languages}
          />
          <Filter
            label="Verdicts"
            options={Object.entries(VERDICT_NAMES) as [Verdict, string][]}
            bind:chosen={work.recipe.filter.verdicts}
          />
          <Filter label="Tags" options={named(choices.value.tags)} bind:chosen={work.recipe.filter.tags} />
          <Filter
            label="Annotators"
            options={named(choices.value.annotators)}
            bind:chosen={work.recipe.filter.annotators}
          />
        </div>
      {/if}
    </div>
    <div class="fill" aria-busy={preview.loading}>
      {#if preview.value?.stale}
        <p class="notice warning" role="status">
          Some results are out of date, and the report marks them so. Run their analyses again before you submit it.
        </p>
      {/if}
      {#if preview.value}
        <Preview bind:this={page} report={preview.value.report} />
      {:else}
        <Empty title={preview.error ? 'The report cannot be shown' : 'Writing the preview…'} text={preview.error} />
      {/if}
    </div>
  </div>
</Screen>

{#if listing}
  <Dialog title="The project’s runs" onclose={() => (listing = false)} width={760}>
    <RunList>{#snippet empty()}<p>No analysis has been saved yet.</p>{/snippet}</RunList>
  </Dialog>
{/if}
