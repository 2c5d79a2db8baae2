import { REFERENCES, writeMethod, type RunMethod, type Work } from '../runs/index.ts';
import { identifyLanguage } from '../text/languages.ts';
import { count } from '../text/normalise.ts';
import { whole } from '../text/numbers.ts';
import { METHOD_NAMES, type CorpusUsed, type DensityFigures, type Efficiency, type KeptText } from './run.ts';
import { describeReference } from './summary.ts';

type Cite = (work: Work) => string;

const listOf = (items: Iterable<string>) => new Intl.ListFormat('en-GB').format(items);
const namesOf = (corpora: CorpusUsed[]) => listOf(corpora.map(({ name }) => name));
const nameOf = (label: string) => identifyLanguage(label).name;

export function titleOf(run: DensityFigures): string {
  if ('text' in run) {
    const { language, method, reference } = run.text;
    const measure = method === 'shannon' ? METHOD_NAMES.shannon : METHOD_NAMES[method].toLowerCase();
    const vectors = reference.vectors ? ` on ${reference.vectors.name}` : '';
    return `${run.options.text} (${nameOf(language)}), by ${measure}${vectors} against ${namesOf(reference.corpora)}`;
  }
  const { corpora, languages, base, shortest } = run.efficiency;
  const others = languages.filter(({ language }) => language !== base);
  const names = listOf(others.map(({ name, language }) => (others.length > 5 ? language : name)));
  const lines = shortest ? `, in lines of ${shortest} characters or more` : '';
  return `${names} compared with ${nameOf(base)} in ${namesOf(corpora)}${lines}`;
}

const byPhonemes = (cite: Cite) =>
  `Syllables were counted as the nuclei of eSpeak NG phonemes (${cite(REFERENCES.espeak)}), with numbers and abbreviations as spoken.`;

function describeText({ method, reference, counting, warning }: KeptText, cite: Cite) {
  const predictor = () =>
    reference.vectors
      ? `A ridge regression on sentence vectors from ${reference.vectors.name}`
      : `A random forest (${cite(REFERENCES.forest)})`;
  return [
    warning,
    counting === 'phonemes' ? byPhonemes(cite) : 'Syllables were estimated from letters, as the language has no voice.',
    method === 'shannon'
      ? `Shannon density is the mean surprisal per character, in nats, under a Kneser–Ney character 5-gram model mixed with an adaptive one (${cite(REFERENCES.shannon)}).`
      : `${predictor()} predicted the standardised log ratio of the syllables of a sentence’s translations (${listOf(reference.translations.map(nameOf))}) to its own, and was tested by five-fold cross-validation over stretches of the corpus.`,
    `The text’s score is the mean of its sentences’ scores, weighted by their ${method === 'shannon' ? 'characters' : 'syllables'}. Its percentile places that score among the reference’s held-out sentences, and is not a mean of the sentences’ percentiles.`,
    describeReference(reference),
  ];
}

function describeComparison({ languages, lines, totalLines, shortest }: Efficiency, cite: Cite) {
  const estimated = languages.filter(({ counting }) => counting === 'letters').map(({ name }) => name);
  return [
    `Languages were compared over the ${whole(lines)} of ${count(totalLines, 'line')} that are complete and aligned in all of them${shortest ? ` and have at least ${shortest} characters` : ''}.`,
    estimated.length < languages.length && byPhonemes(cite),
    estimated.length > 0 && `Syllables were estimated from letters for ${listOf(estimated)}.`,
    'Characters are letters and digits; spaces and punctuation are not counted.',
    'The 95% intervals resample runs of neighbouring lines.',
  ];
}

/** A run's account of itself. */
export const methodOf = (run: DensityFigures): RunMethod =>
  writeMethod((cite) => ('text' in run ? describeText(run.text, cite) : describeComparison(run.efficiency, cite)));
