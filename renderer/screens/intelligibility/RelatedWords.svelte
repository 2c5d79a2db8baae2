<!-- @component How many related words each text has, and how each language was treated. -->
<script lang="ts">
  import { nameIn, type ScoreCell, type RunLanguage, type IntelligibilityRun } from '#core/intelligibility/run.ts';
  import { count } from '#core/text/normalise.ts';
  import DataTable, { type Column } from '../../components/DataTable.svelte';
  import { moment } from '../../state/format.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { HELP } from './explanations.ts';

  let { run }: { run: IntelligibilityRun } = $props();

  const counted = (label: string, value: (cell: ScoreCell) => number, help: string) => ({
    label,
    value,
    help,
    places: 0,
    width: label.startsWith('By') ? '84px' : '118px',
  });
  const columns: Column<ScoreCell>[] = [
    { label: 'Speaker', value: (cell) => nameIn(run, cell.speaker) },
    { label: 'Listener', value: (cell) => nameIn(run, cell.listener) },
    counted('Related words', (cell) => cell.relatedWords, 'Words in the text that have a relative.'),
    counted('Aligned words', (cell) => cell.alignedWords, 'Those whose relative stands in an aligned sentence.'),
    counted('Tokens counted', (cell) => cell.contentTokens, HELP.counted),
    counted('Related tokens', (cell) => cell.relatedTokens, 'Those that have a relative.'),
    counted('Aligned tokens', (cell) => cell.alignedTokens, 'Those whose relative stands in the aligned sentence.'),
    counted('By form', (cell) => cell.tiers.exact, 'Related tokens matched by their exact form.'),
    counted('By lemma', (cell) => cell.tiers.lemma, 'Related tokens matched by their lemma.'),
    counted('By stem', (cell) => cell.tiers.stem, 'Related tokens matched by their stem.'),
  ];
  const treatment: Column<RunLanguage>[] = [
    { label: 'Language', value: (language) => language.name },
    { label: 'Matched by', value: (language) => language.matching, width: '3fr' },
    { label: 'Stop words', value: (language) => language.stopWords, places: 0, width: '90px' },
    { label: 'Transliteration', value: (language) => language.transliteration, width: '2.5fr' },
    { label: 'Sounds', value: (language) => language.pronunciation || 'not used', width: '2fr' },
  ];
</script>

<div class="scroll stack padded">
  <h2>Related words found</h2>
  <DataTable label="Related words found" rows={run.scores} {columns} height={10} />
  <div class="row">
    <h2>How each language was treated</h2>
    <button class="link" onclick={() => go('languages')}>Change…</button>
  </div>
  <DataTable label="How each language was treated" rows={run.languages} columns={treatment} height={12} />
  <p class="muted">
    Run {run.id}, {moment(run.time)}, on {count(run.corpus.size, 'sentence')} of {run.corpus.name}, with seed {run
      .options.seed}.
  </p>
  <h2>Method</h2>
  <p>{run.method.text.join(' ')}</p>
</div>
