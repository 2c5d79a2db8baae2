import { DEFAULT_MODEL } from '../contract/models.ts';
import { REFERENCES, writeMethod, type RunInput, type RunMethod, type Work } from '../runs/index.ts';
import { count } from '../text/normalise.ts';
import { percent } from '../text/numbers.ts';
import { describeListenerFit, describeListenerModel } from './listener.ts';
import { isPublished, KEPT_CHOICES, type ScoreOptions } from './options.ts';
import type { RunLanguage, ScoreFigures } from './run.ts';

const listOf = (items: Iterable<string>) => new Intl.ListFormat('en-GB').format(items);

/** More languages than this are given in a title by their codes. */
const MOST_NAMED = 6;

const encoderOf = (used: readonly RunInput[]) => used.find(({ kind }) => kind === 'encoder')?.name ?? '';

/** The paper's contextual meaning came from one encoder, and its stop words from spaCy. */
const followsPaper = ({ options, languages }: ScoreFigures, used: readonly RunInput[]) =>
  isPublished(options) &&
  (options.meaning === 'static' || encoderOf(used) === DEFAULT_MODEL.name) &&
  !languages.some(({ ownStopWords }) => ownStopWords);

/** Names the index, the corpus, the languages and every option that is not the default. */
export function titleOf(run: ScoreFigures, used: readonly RunInput[]): string {
  const { options, languages } = run;
  const published = followsPaper(run, used);
  const own = [
    options.matching === 'stem' && 'matched by stem',
    options.stopList === 'published' && 'spaCy’s stop words',
    options.names && 'with names',
    options.numbers && 'with numbers',
    options.inflected && options.index === 'dli' && 'inflected tokens',
  ];
  const choices = [
    options.meaning === 'static' && 'meaning from word vectors',
    options.meaning === 'contextual' && `meaning from ${encoderOf(used).split('/').at(-1) || 'an encoder'}`,
    ...(published ? ['published method'] : own),
    !options.doubtful && 'without doubtful links',
    !options.proposals && 'without bulk proposals',
    options.seed !== 1 && `seed ${options.seed}`,
  ].filter(Boolean);
  const index = options.index === 'dli' ? `Lexical intelligibility by ${options.form}` : 'Listener index';
  const names = listOf(languages.map(({ name, label }) => (languages.length > MOST_NAMED ? label : name)));
  return `${index} in ${options.corpus}: ${names}${choices.length ? ` (${choices.join(', ')})` : ''}`;
}

/** "Snowball (Spanish and Italian); learned endings (Slovak)" */
function byLanguage(languages: RunLanguage[], describe: (language: RunLanguage) => string): string {
  const groups = [...Map.groupBy(languages, describe)];
  if (groups.length === 1) return groups[0]![0];
  return groups.map(([text, own]) => `${text} (${listOf(own.map(({ name }) => name))})`).join('; ');
}

function countedTokens({ options, languages }: ScoreFigures): string {
  const edited = languages.filter(({ ownStopWords }) => ownStopWords).map(({ name }) => name);
  const lists = `${options.stopList === 'published' ? 'spaCy’s' : 'Kinword’s'} lists${edited.length ? `, but the project’s own for ${listOf(edited)}` : ''}`;
  const leftOut = [
    !options.names && 'proper names',
    !options.numbers && 'numbers',
    options.index === 'dli' && `stop words (${lists})`,
  ].flatMap((text) => text || []);
  const but = leftOut.length ? ` other than ${listOf(leftOut)}` : '';
  const also = options.index === 'listener' ? ', each weighted by its information, −log p in the corpus' : '';
  return `A score is the mean over all tokens${but}${also}; a token takes the value of its best relative, or 0 if it has none.`;
}

function meaningSource({ options, provider }: ScoreFigures, used: readonly RunInput[], cite: (work: Work) => string) {
  if (options.meaning === 'corpus')
    return 'how often the relative stands in the sentences aligned with the word’s, corrected for chance';
  if (options.meaning === 'static') return 'the cosine of aligned word vectors';
  return `the likeness of the two words’ occurrences under the encoder ${encoderOf(used)}${provider && ` on ${provider}`}, clustered by affinity propagation (${cite(REFERENCES.affinity)})`;
}

function departures(options: ScoreOptions, published: boolean): string {
  if (published) return `This follows the published method. Where that is silent, ${listOf(KEPT_CHOICES)}.`;
  const own = [
    options.meaning === 'corpus' && 'meaning from the corpus',
    options.matching === 'tiered' && 'matching by form and lemma before stem',
    options.inflected && 'inflected tokens',
    !options.names && 'leaving out names',
    !options.numbers && 'leaving out numbers',
    options.stopList === 'default' && 'its stop words',
  ].flatMap((text) => text || []);
  return `This departs from the published method in ${listOf(own) || 'its encoder or its stop words'}.`;
}

/** A run's account of itself. */
export function methodOf(run: ScoreFigures, used: readonly RunInput[]): RunMethod {
  const { options, languages, scores, corpus } = run;
  const coverage = scores.map((cell) => cell.coverage);
  const [least, most] = [percent(Math.min(...coverage)), percent(Math.max(...coverage))];
  const compared = options.inflected
    ? 'the token as it stands and its relative'
    : 'the two words as the lexicon has them, which for words mined from a corpus may be inflected forms';
  const matched = byLanguage(languages, ({ matching, name }) => matching.replace(` for ${name}`, ''));
  const voices = byLanguage(languages, ({ pronunciation }) => pronunciation.replace(/, voice .*/, ''));
  return writeMethod((cite) => [
    `${listOf(languages.map(({ name }) => name))} were scored over ${count(corpus.size, 'sentence')} of ${corpus.name} with ${options.index === 'dli' ? `the lexical intelligibility index D_LI (${cite(REFERENCES.dli)})` : 'Kinword’s listener index'}.`,
    countedTokens(run),
    `Tokens were matched to the lexicon by ${options.matching === 'tiered' ? 'their exact form, and else by ' : ''}${matched}.`,
    options.index === 'dli'
      ? `Form similarity is one less the edit distance over the longer length, between the ${options.form === 'sound' ? 'phonemes' : 'letters, in Latin script and without accents,'} of ${compared}.`
      : describeListenerModel(cite),
    options.form === 'sound' &&
      `Unless a word had a transcription of its own, its sounds came from ${voices.replace('eSpeak NG', () => `eSpeak NG (${cite(REFERENCES.espeak)})`)}.`,
    `Meaning similarity is ${meaningSource(run, used, cite)}. An annotator’s score replaces it, a false friend has 0, and a pair without evidence takes the median.`,
    `Doubtful links were ${options.doubtful ? 'included' : 'left out'}, and proposals accepted in bulk were ${options.proposals ? 'included' : 'left out'}.`,
    `Related words with evidence of their meaning covered ${least === most ? least : `${least} to ${most}`} of the counted tokens.`,
    `The 95% intervals come from 1,000 resamples of stretches of the corpus (seed ${options.seed}).`,
    options.index === 'dli' ? departures(options, followsPaper(run, used)) : describeListenerFit(cite),
  ]);
}
