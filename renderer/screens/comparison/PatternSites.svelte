<!-- @component A pattern's sets or its exceptions, beside the alignment of the chosen one. -->
<script lang="ts">
  import { describeDeviation, shownSound } from '#core/comparison/wording.ts';
  import type { PatternDetail, PatternRow } from '#core/contract/comparison.ts';
  import { whole } from '#core/text/numbers.ts';
  import DataTable from '../../components/DataTable.svelte';
  import Tabs from '../../components/Tabs.svelte';
  import { useActions } from '../../state/actions.svelte.ts';
  import { act } from '../../state/engine.svelte.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { languageName } from '../../state/project.svelte.ts';
  import ExplainDialog from './ExplainDialog.svelte';
  import Keys from './Keys.svelte';
  import SetAlignment from './SetAlignment.svelte';
  import { useView } from './view.svelte.ts';

  interface Props {
    pattern: PatternRow;
    detail: PatternDetail;
    /** Whether the detail is that of this pattern, and not of the one chosen before. */
    isCurrent: boolean;
    summary: string;
    onleave: () => void;
  }

  let { pattern, detail, isCurrent, summary, onleave }: Props = $props();

  type Row = PatternDetail['sites'][number] & { exception?: PatternDetail['sites'][number]['exceptions'][number] };

  const view = useView();
  let list = $state<'sets' | 'exceptions'>('sets');
  const exceptions = $derived(
    detail.sites.flatMap((site) => site.exceptions.map((exception): Row => ({ ...site, exception }))),
  );
  const rows: Row[] = $derived(list === 'sets' ? detail.sites : exceptions);
  const patternId = $derived(pattern.id);
  let chosen = $derived<Row | undefined>((void patternId, void list, undefined));
  const row = $derived(chosen ?? rows[0]);
  const exception = $derived(isCurrent && row?.exception?.word.id ? row.exception : undefined);
  let explaining = $state<typeof exception>();
  let table = $state<DataTable<Row>>();

  export const focus = () => table?.focus();

  function toggle() {
    list = list === 'sets' ? 'exceptions' : 'sets';
    focus();
  }

  useActions(() => [
    { label: 'Show the pattern’s sets or its exceptions', key: 'x', run: toggle },
    { label: 'Back to the patterns', key: 'Escape', run: onleave },
  ]);

  const splitOff = () => act('comparison.split', { spelling: view.spelling, id: pattern.id, anchors: [row!.anchor] });
  const withdraw = ({ word, sound, expected }: NonNullable<typeof exception>) =>
    act('comparison.explain', { word: word.id, sound, expected, note: null });
  const conditions = $derived(
    pattern.conditioned
      .map(({ language, sound, environment }) => `${languageName(language)} has ${shownSound(sound)} ${environment}.`)
      .join(' '),
  );
  const meaning = { label: 'Meaning', width: '120px', value: ({ set }: Row) => set.concept || set.label };
</script>

<section class="split" aria-label="The pattern">
  <div class="fill">
    <div class="toolbar">
      <Tabs
        label="List"
        tabs={{ sets: `Sites (${whole(detail.sites.length)})`, exceptions: `Exceptions (${whole(exceptions.length)})` }}
        bind:value={list}
      />
      <kbd>X</kbd>
      <span class="spacer"></span>
      <Keys
        actions={list === 'sets'
          ? [
              {
                label: 'Split off this site',
                key: 'o',
                enabled: isCurrent && rows.length > 1 && Boolean(row?.anchor),
                run: splitOff,
              },
            ]
          : [
              {
                label: 'Explain the exception…',
                short: 'Explain…',
                key: 'e',
                enabled: Boolean(exception),
                run: () => (explaining = exception),
              },
              {
                label: 'Withdraw the explanation',
                short: 'Withdraw',
                key: 'Delete',
                enabled: typeof exception?.explanation === 'string',
                run: () => withdraw(exception!),
              },
            ]}
      />
    </div>
    <DataTable
      bind:this={table}
      label={list === 'sets' ? 'Sites of the pattern' : 'Exceptions to the pattern'}
      {rows}
      key={({ set, column, exception: own }) => `${set.id} ${column} ${own?.word.id}`}
      bind:selected={() => row, (own) => (chosen = own)}
      onopen={({ set }) => go('sets', { id: set.id })}
      columns={list === 'sets'
        ? [
            meaning,
            { label: 'Example', width: '120px', form: true, value: ({ example }) => example },
            {
              label: 'Exceptions',
              form: true,
              value: (site) =>
                site.exceptions
                  .map((own) => `${languageName(own.word.language)} ${own.word.form} (${shownSound(own.sound)})`)
                  .join(', '),
            },
          ]
        : [
            { label: 'Language', value: ({ exception: own }) => languageName(own?.word.language ?? '') },
            { label: 'Word', form: true, value: ({ exception: own }) => own?.word.form ?? '' },
            meaning,
            {
              label: 'Has',
              width: '80px',
              form: true,
              value: ({ exception: own }) => (own ? describeDeviation(own) : ''),
            },
            {
              label: 'Explanation',
              value: ({ exception: own }) => (own?.explanation === '' ? 'explained' : (own?.explanation ?? '')),
            },
          ]}
    />
  </div>
  <aside class="panel" style:--width="480px" aria-label="The set">
    <p>
      <span class="form">{summary}</span>{pattern.environment && `, ${pattern.environment}`}. {conditions}
      {#if pattern.note}<i>{pattern.note}</i>{/if}
    </p>
    {#if row}<SetAlignment
        id={row.set.id}
        spelling={view.spelling}
        column={row.column}
        first={(row.exception ? [row.exception] : row.exceptions).map(({ word }) => word.id)}
      />{/if}
  </aside>
</section>

{#if explaining}<ExplainDialog
    word={explaining.word}
    deviation={explaining}
    onclose={() => (explaining = undefined)}
  />{/if}

<style>
  section {
    flex: 0 0 40%;
    border-top: 1px solid var(--outline);
  }
  p .form {
    font-size: 1em;
  }
</style>
