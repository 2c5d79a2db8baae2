<!-- @component What can be said about the files of an import as a whole. -->
<script lang="ts">
  import type { ImportAs, LexiconOptions, LexiconSummary } from '#core/contract/data.ts';
  import { LAYOUTS } from '#core/formats/table/mapping.ts';
  import Choice from '../components/Choice.svelte';
  import EncodingChoice from './EncodingChoice.svelte';

  interface Props {
    summary: LexiconSummary;
    options: LexiconOptions;
    encoding: string;
    as: ImportAs | undefined;
    reviewer: string;
  }

  let {
    summary,
    options = $bindable(),
    encoding = $bindable(),
    as = $bindable(),
    reviewer = $bindable(),
  }: Props = $props();

  const KINDS: Record<ImportAs, string> = {
    judgements: 'Words and judgements',
    proposals: 'Proposals to review',
    'false-friends': 'False friends',
    dictionary: 'A bilingual dictionary',
  };
  const HEADER_ROWS = ['0', '1', '2', '3', '4', '5', '6'];

  const first = $derived(summary.files[0]);

  /** Reads the table again in another shape; the columns are then recognised afresh. */
  const reshape = (changes: LexiconOptions) => (options = { ...options, mapping: undefined, ...changes });

  function nameLanguages(text: string) {
    const languages = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    options = { ...options, languages: languages.length ? languages : undefined };
  }
</script>

<div class="row">
  {#if first?.format === 'Review sheet'}
    <label>
      Reviewer, if the sheet names nobody <input onchange={(event) => (reviewer = event.currentTarget.value.trim())} />
    </label>
  {:else if first?.format !== 'BibTeX'}
    <Choice
      label="It holds"
      options={KINDS}
      value={summary.as}
      onchange={(kind) => (as = kind)}
      help="Proposals wait for your review. A dictionary adds no words: it is evidence of meaning."
    />
  {/if}
  {#if first?.table}
    {const { mapping, sheets } = $derived(first.table)}
    <Choice label="Layout" options={LAYOUTS} value={mapping.layout} onchange={(layout) => reshape({ layout })} />
    {#if sheets.length > 1}<Choice
        label="Sheet"
        options={[['', 'All that hold the list'], ...sheets.map((name): [string, string] => [name, name])]}
        value={options.sheet ?? ''}
        onchange={(sheet) => (options = sheet ? { sheet } : {})}
      />{/if}
    <Choice
      label={mapping.transposed ? 'Label columns' : 'Header rows'}
      options={[...new Set([...HEADER_ROWS, String(mapping.headerRows)])]}
      value={String(mapping.hasHeader ? mapping.headerRows : 0)}
      onchange={(rows) => reshape({ hasHeader: rows !== '0', headerRows: Number(rows) || undefined })}
    />
    <label>
      <input
        type="checkbox"
        checked={mapping.transposed}
        onchange={(event) =>
          reshape({ transposed: event.currentTarget.checked, layout: undefined, headerRows: undefined })}
      /> Languages in rows
    </label>
  {:else if first}<span class="badge">{first.format}</span>{/if}
  {#if first?.format === 'Toolbox' || first?.format === 'Wiktionary'}
    <label>
      {first.format === 'Toolbox' ? 'Language' : 'Only these languages'}
      <input onchange={(event) => nameLanguages(event.currentTarget.value)} />
    </label>
  {/if}
  {#if summary.codings.length}
    <Choice
      label="Cognate sets from"
      help="The file codes its words in several ways. The others are kept beside each word."
      options={summary.codings.map(({ name, automatic }): [string, string] => [
        name,
        automatic ? `${name} (automatic)` : name,
      ])}
      value={summary.codings.find(({ chosen }) => chosen)?.name ?? ''}
      onchange={(coding) => reshape({ coding })}
    />
  {/if}
  {#if first?.encoding !== ''}<EncodingChoice guessed={first?.encoding ?? ''} bind:value={encoding} />{/if}
</div>
