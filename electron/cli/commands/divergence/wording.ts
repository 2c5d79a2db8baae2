import type { CaseEvidence, DivergenceRun, Neighbours } from '#core/contract/divergence.ts';
import type { Example, Marked } from '#core/corpus/concordance.ts';
import type { ClusterMap } from '#core/divergence/clusters.ts';
import { describeDirection } from '#core/divergence/senses.ts';
import { languageLabel } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';
import { percent, plain } from '#core/text/numbers.ts';
import { table } from '../../support.ts';

const shortened = (text: string) => (text.length > 36 ? `${text.slice(0, 35)}…` : text);

export function describeCases({ cases, languages, model, provider }: DivergenceRun): string {
  if (!cases.length) return 'No pairs were found for these languages. Import a lexicon or a corpus, or give --pairs.';
  const labels = languages.map(languageLabel);
  const rows = cases.map(({ a, b, form, meaning, dli, score, falseFriend, basis, meanings }) => [
    ...[a, b, form, meaning, dli, score],
    falseFriend === null ? 'unknown' : falseFriend ? 'yes' : 'no',
    basis,
    ...meanings.map((text) => shortened(text) || null),
  ]);
  const titles = [
    ...labels,
    'form',
    'meaning',
    'D_LI',
    'score',
    'false friend',
    'rests on',
    ...labels.map((label) => `${label} means`),
  ];
  const listing = table([titles, ...rows]);
  return model ? `${listing}\nEncoder: ${model} on ${provider}.` : listing;
}

const marked = (sentence: Marked) => sentence.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('');

export const describeExamples = (examples: Example[], indent = ''): string[] =>
  examples.flatMap(({ line, first, second }) => [`${indent}${line}\t${marked(first)}`, `${indent}\t${marked(second)}`]);

function describeSenses({ comparison, suggestions }: CaseEvidence, words: string[]): string[] {
  if (!comparison) return [];
  const instead = [suggestions.insteadA, suggestions.insteadB];
  return [
    ...comparison.senses.flatMap((senses, side) => [
      `\n${describeDirection(comparison.directions[side]!, words[side]!, words[1 - side]!)}${instead[side] && ` Suggested instead: ${instead[side]}.`}`,
      ...senses.flatMap(({ label, shared, share, sentences, translations, attested, example }) => [
        `  ${shared ? 'shared' : 'its own'}: ‘${label}’ (${percent(share)}${sentences === null ? '' : `, ${count(sentences, 'sentence')}`}) → ${translations.join(', ') || '–'}`,
        ...(attested ? describeExamples([attested], '    ') : example ? [`    ${example}`] : []),
      ]),
    ]),
    ...(suggestions.shift ? [`Suggested kind of shift: ${suggestions.shift}.`] : []),
    '',
  ];
}

export function describeEvidence(evidence: CaseEvidence, words: string[]): string[] {
  const counted = (items: { word: string; count: number }[] = []) =>
    items.map(({ word, count }) => `${word} ${count}`).join(', ') || '–';
  const listed = (name: string, senses: string[]) => (senses.length ? `${name} ‘${senses.join('; ')}’` : []);
  return [
    ...describeSenses(evidence, words),
    ...evidence.english.flatMap((own, side) => (own.length ? `In English: ${words[side]} ‘${own.join(', ')}’` : [])),
    ...evidence.dictionary.flatMap((own, side) => (own.length ? `Dictionary: ${words[side]} → ${own.join(', ')}` : [])),
    ...evidence.corpora.flatMap(({ corpus, frequency, together, translations, collocates }) => [
      `\n${corpus}: ${words.map((word, side) => `${word} ${frequency[side]}`).join(', ')}, together ${together}`,
      ...words.map((word, side) => `  ${word} → ${counted(translations[side])}`),
      ...words.map((word, side) => `  beside ${word}: ${counted(collocates[side])}`),
    ]),
    ...evidence.sets.flatMap(({ label, etymon, members }) => [
      ['\nThe set', label, listed('from', etymon.senses)].flat().join(' '),
      ...members.map(({ language, form, senses, keeps, gained, lost }) => {
        const parts = etymon.senses.length
          ? [listed('keeps', keeps), listed('gained', gained), listed('lost', lost)]
          : [listed('means', senses)];
        return `  ${language} ${form} ${parts.flat().join(', ')}`;
      }),
    ]),
  ];
}

export const describeNeighbours = ({ by, nearest }: Neighbours, words: string[]): string[] =>
  nearest.map(
    (own, side) =>
      `Nearest to ${words[side]} (${by}): ${own.map(({ word, similarity }) => `${word} ${plain(similarity, 2)}`).join(', ') || '–'}`,
  );

export const describeClusters = ({ clusters }: ClusterMap, words: string[]): string[] =>
  clusters.flatMap(({ side, points, typical }) => [
    `\nA cluster of ${count(points.length, 'occurrence')} of ${words[side]}:`,
    ...describeExamples(typical, '  '),
  ]);
