<!-- @component Chooses a text: files with a sentence a line, or one language of a corpus in the project. -->
<script lang="ts" module>
  import type { Input } from '#core/contract/index.ts';

  export type ChosenText = Pick<Input<'lm.perplexity'>, 'files' | 'corpus'>;
</script>

<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import { languageLabel } from '#core/text/languages.ts';
  import Choice from '../../components/Choice.svelte';
  import { query } from '../../state/engine.svelte.ts';
  import { handlesOf, pickFiles } from '../../state/files.ts';

  let { label, onchange }: { label: string; onchange: (text: ChosenText | undefined) => unknown } = $props();

  const resources = query('resources.list', () => ({}), ['resource']);
  const sides = $derived(
    (resources.value ?? [])
      .filter(({ kind, present }) => kind === 'corpus' && present)
      .flatMap(({ name, languages }) =>
        languages.map((language) => ({
          title: `${name}: ${language.name}`,
          corpus: { name, language: languageLabel(language) },
        })),
      ),
  );
  let source = $state('');
  let files = $state.raw<Picked[]>([]);

  function announce() {
    const corpus = sides.find(({ title }) => title === source)?.corpus;
    onchange(corpus ? { corpus } : files.length ? { files: handlesOf(files) } : undefined);
  }

  async function pick() {
    const picked = await pickFiles(`${label}: a sentence a line`, undefined, true);
    if (picked.length) files = picked;
    announce();
  }
</script>

<div class="stack" role="group" aria-label={label}>
  {#if sides.length}
    <Choice
      {label}
      labelled="above"
      options={[['', 'Files'], ...sides.map(({ title }) => title)]}
      bind:value={source}
      onchange={announce}
    />
  {:else}
    <span class="muted">{label}</span>
  {/if}
  {#if !source}
    <div class="row">
      <button type="button" onclick={pick}>Choose files…</button>
      <span class="clipped spacer">{files.map(({ name }) => name).join(', ') || 'A sentence a line'}</span>
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: 3px;
  }
</style>
