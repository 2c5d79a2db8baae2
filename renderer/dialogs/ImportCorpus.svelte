<script lang="ts">
  import type { Picked } from '#core/contract/bridge.ts';
  import { JOINS, LEFT_OUT, type Align } from '#core/contract/corpora.ts';
  import { describeImport } from '#core/corpus/describe.ts';
  import { identifyLanguage } from '#core/text/languages.ts';
  import { count } from '#core/text/normalise.ts';
  import { whole } from '#core/text/numbers.ts';
  import Choice from '../components/Choice.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { closeDialog } from '../state/dialogs.svelte.ts';
  import { act, query } from '../state/engine.svelte.ts';
  import { handlesOf } from '../state/files.ts';
  import { notify } from '../state/messages.svelte.ts';
  import EncodingChoice from './EncodingChoice.svelte';

  let {
    files,
    name: given,
    licence,
  }: { files: Picked[]; name?: string | undefined; licence?: string | undefined } = $props();

  /** What the files' names begin with, as "news" in news.ro and news.it. */
  function commonName(): string {
    const [first = [], ...others] = files.map((file) => file.name.replace(/\..*/, '').split(/(?=[-_ ])/));
    const end = first.findIndex((part, i) => others.some((other) => other[i] !== part));
    return first.slice(0, end < 0 ? undefined : end).join('') || 'Corpus';
  }

  let name = $derived(given ?? commonName());
  let encoding = $state('');
  let replace = $state(false);
  const chosen = $state<Record<number, string>>({});
  const preview = query('corpus.preview', () => ({ files: handlesOf(files), encoding }));
  const resources = query('resources.list', () => ({}));
  const streams = $derived(preview.value?.streams ?? []);
  const languages = $derived(streams.map(({ language }, i) => (chosen[i] ?? language).trim()));
  const taken = $derived(
    resources.value?.some((other) => other.kind === 'corpus' && other.name.toLowerCase() === name.trim().toLowerCase()),
  );
  const used = $derived(languages.filter((language) => language !== LEFT_OUT));
  const join = $derived(new Set(used).size > 1 ? preview.value?.join : undefined);
  const lineCounts = $derived((preview.value?.unequal ?? []).filter((_, i) => languages[i] !== LEFT_OUT));
  const isUnequal = $derived(new Set(lineCounts).size > 1);
  let align = $derived<Align | ''>(isUnequal ? 'sentences' : '');
  const ways = $derived<Record<string, string>>({
    '': `Join them ${JOINS[join ?? 'line']}`,
    ...(join !== 'alignment' && { sentences: 'Align their sentences' }),
    lines: 'Align whole lines or paragraphs',
    ...(join !== 'line' && { none: 'Join them line by line' }),
  });

  async function run() {
    const request = {
      files: handlesOf(files),
      name,
      languages,
      encoding,
      licence,
      replace,
      align: (join && align) || undefined,
    };
    closeDialog();
    const done = await act('corpus.import', request);
    if (!done) return;
    const { doubtful, misaligned } = done.value;
    const doubt = doubtful
      ? ` The Data screen shows ${count(doubtful, 'doubtful place')} to check.`
      : misaligned.length
        ? ` The Data screen shows ${count(misaligned.length, 'stretch', 'stretches')} that may be misaligned.`
        : '';
    notify(describeImport(done.value) + doubt);
  }
</script>

<Dialog
  title="Import a corpus"
  width={960}
  confirm="Import"
  disabled={preview.loading || !streams.length || !name.trim() || languages.includes('')}
  onconfirm={run}
  onclose={closeDialog}
>
  <div class="row">
    <label>Name <input bind:value={name} /></label>
    {#if preview.error || encoding || streams.some((stream) => stream.encoding)}
      <EncodingChoice
        guessed={[...new Set(streams.flatMap((stream) => stream.encoding || []))].join(', ')}
        bind:value={encoding}
      />
    {/if}
    {#if join}<Choice label="Translations" options={ways} bind:value={align} />{/if}
    {#if taken}<label>
        <input type="checkbox" bind:checked={replace} /> Replace the corpus of this name, if its text differs
      </label>{/if}
  </div>
  {#if preview.error}
    <p class="notice bad" role="alert">{preview.error}</p>
  {:else}
    {#if join && isUnequal}
      <p class="notice warning">
        The files have different numbers of lines ({lineCounts.map((lines) => whole(lines)).join('; ')}), so they cannot
        be joined line by line. Kinword can align them, and then shows you the doubtful places.
      </p>
    {/if}
    <p class="muted">
      Check each text’s language, and that the first lines say the same. Write {LEFT_OUT} to leave a text out.
    </p>
    <table>
      <thead><tr><th>Text</th><th>Language</th><th>First lines</th></tr></thead>
      <tbody>
        {#each streams as { label, sample }, i (i)}
          <tr>
            <td class="clipped" title={label}>{label}</td>
            <td class="clipped">
              <input
                aria-label="Language of {label}"
                placeholder="Language"
                value={languages[i]}
                oninput={(event) => (chosen[i] = event.currentTarget.value)}
              />
              <span class="muted">
                {languages[i] === LEFT_OUT ? 'left out' : identifyLanguage(languages[i] ?? '').name}
              </span>
            </td>
            <td>
              {#each sample.slice(0, 2) as line, j (j)}<p class="form clipped">{line}</p>{/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }
  th:not(:last-child) {
    width: 210px;
  }
  td input {
    width: 84px;
  }
</style>
