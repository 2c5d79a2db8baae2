// A study's account of itself, in sentences.
import type { AnswerTask } from '../lexicon/study-records.ts';
import { writeMethod, type RunMethod, type Work } from '../runs/index.ts';
import { count } from '../text/normalise.ts';
import { whole } from '../text/numbers.ts';
import type { Exclusion } from './experiment/exclusion.ts';
import { pairLabel } from './stimuli/stimulus.ts';
import type { PairSummary, StudySummary } from './summary.ts';

const JAGROVA: Work = [
  'Jágrová et al. 2021',
  'Jágrová, Klára, Michael Hedderich, Marius Mosbach, Tania Avgustinova & Dietrich Klakow. 2021. On the correlation of context-aware language models with the intelligibility of Polish target words to Czech readers. Frontiers in Psychology 12. 662277.',
];
const INCOMPY: Work = [
  'Mosbach et al. 2019',
  'Mosbach, Marius, Irina Stenger, Tania Avgustinova & Dietrich Klakow. 2019. incom.py: A toolbox for calculating linguistic distances and asymmetries between related languages. Proceedings of Recent Advances in Natural Language Processing (RANLP 2019). 810–818.',
];

export const TASK_NAMES: Record<AnswerTask, string> = {
  context: 'Read in context',
  alone: 'Read alone',
  'heard context': 'Heard in context',
  'heard alone': 'Heard alone',
};

const REASONS: Record<Exclusion, string> = {
  'knows the language': 'for knowing the language',
  'knows a few words': 'for knowing a few words of it',
  'took part before': 'for having taken part before',
  'left out by hand': 'by hand',
  'made up': 'for being made up',
};

const listOf = (parts: string[]) => new Intl.ListFormat('en-GB').format(parts);

/** Who took part, who was left out and who remains. */
export function describeRespondents({
  respondents: { all, counted, excluded, age, unfinished, countedByHand, madeUp },
}: PairSummary): string {
  const reasons = excluded.map(({ reason, count }) => `${whole(count)} ${REASONS[reason]}`);
  return [
    all > madeUp || !madeUp
      ? `${count(all - madeUp, 'respondent')} took part${madeUp ? `, and ${whole(madeUp)} more were made up` : ''}.`
      : `Nobody took part: the ${count(madeUp, 'respondent is', 'respondents are')} made up.`,
    reasons.length
      ? `${whole(all - counted)} ${all - counted > 1 ? 'were' : 'was'} left out (${listOf(reasons)}), which leaves ${whole(counted)}.`
      : 'Nobody was left out.',
    countedByHand && `The researcher chose to count ${whole(countedByHand)} whatever the questionnaire said.`,
    age && `Among those who count and gave their age, the median is ${age.median} (from ${age.least} to ${age.most}).`,
    unfinished && `${whole(unfinished)} stopped in the middle of a block; their answers until then count.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** More listed costs than this are counted, not named. */
const MOST_NAMED = 12;

function distanceMethod({ pair, units, costs, guessed, stimuli }: PairSummary): string {
  const named = costs.pairs.map(([foreign, native, cost]) => `${foreign}:${native} ${cost}`);
  const listed = named.length > MOST_NAMED ? `${count(named.length, 'pair')} with costs of their own` : listOf(named);
  return (
    `For ${pairLabel(pair)}, words were compared as ${units}. A gap cost ${costs.gap}, a change within the vowels or the consonants ${costs.within} and one between them ${costs.across}${listed && `, except for ${listed}`}.` +
    (guessed
      ? ` For ${whole(guessed)} of ${count(stimuli, 'target')}, neither the lexicon nor a person said whether it is a cognate, so that was guessed from its likeness to the translation.`
      : '')
  );
}

function procedure({ pair, tasks, answerBoxes, limits, respondents, excludeFrom }: PairSummary): string[] {
  const did = (task: AnswerTask) => tasks.some((one) => one.task === task && one.answers);
  const onPage = answerBoxes.some(Boolean);
  const unscreened = respondents.all - respondents.madeUp - respondents.screened;
  const boxes = answerBoxes
    .filter(Boolean)
    .map((box) => (box === 'with-last-word' ? 'with the last word' : 'one key press after the last word'));
  const [least, most] = [limits[0], limits.at(-1)];
  const knowledge =
    excludeFrom === 'few-words' ? 'knew any of the language' : 'could hold a conversation in the language';
  const sentences = [
    onPage &&
      `Respondents for ${pairLabel(pair)} typed translations on a web page, in blocks of stimuli in random order.`,
    onPage &&
      did('context') &&
      `They revealed each sentence word by word, and the answer box opened ${boxes.join(' or ')}.`,
    onPage && did('alone') && 'A word alone was shown in its base form, where the stimulus had one.',
    onPage &&
      (did('heard context') || did('heard alone')) &&
      'In listening they saw no text, and the answer box opened when the recording ended.',
    least !== undefined &&
      `They had ${least === most ? least : `${least} to ${most}`} seconds for each answer, and what was typed by then counted.`,
    answerBoxes.includes('') &&
      `${onPage ? 'Other answers' : `The answers for ${pairLabel(pair)}`} were collected elsewhere and imported from a table.`,
    respondents.screened > 0 &&
      `Those who said that they ${knowledge}, or named it as a native language, were left out.`,
    unscreened > 0 && `Nothing is recorded of the language skills of ${count(unscreened, 'respondent')}.`,
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

const SCORING = [
  'An answer was right if it was a given translation, an accepted answer or a synonym in the lexicon; if it differed from a translation or an accepted answer only by missing accents or their usual respelling (ue for ü, ss for ß), by script, by an article, by a cut-off ending, by one typo inside a word of six letters or more, or by the gender of a Slavic past tense; or if it was another form with the same stem. A different word known in the readers’ language was never taken for a typo. Blanks, copies of the foreign word and other words were wrong.',
  'Doubtful answers were listed for review, and a person’s verdict overruled these rules. A stimulus’s score is its share of right answers, and a time is the median over the right answers that were sent before the time ran out.',
];

export function studyMethod({ pairs, notes }: StudySummary): RunMethod {
  const tested = pairs.filter(({ respondents }) => respondents.all);
  const imported = pairs.filter(({ tasks }) => tasks.some(({ answers }) => !answers));
  return writeMethod((cite) => [
    `A word’s distance is the cost of its cheapest alignment with its translation over the alignment’s length, and 1 for a non-cognate (${cite(JAGROVA)}). Conditional entropy comes from unsmoothed counts over those alignments (${cite(INCOMPY)}).`,
    ...pairs.map(distanceMethod),
    ...tested.flatMap(procedure),
    ...(tested.length ? SCORING : []),
    imported.length > 0 &&
      `Where ${listOf(imported.map(({ pair }) => pairLabel(pair)))} has scores without answers, they were imported as shares of right answers.`,
    ...notes,
  ]);
}
