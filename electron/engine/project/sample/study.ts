// The sample's stimuli, and made-up respondents who answer them.
import { identityOf, lastWord } from '#core/comprehension/index.ts';
import { DEFAULTS, type NewRecord } from '#core/lexicon/records.ts';
import { trial } from '#core/lexicon/study-records.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { respondentId, stimulusId } from '#db/queries/study.ts';
import { rowsOf } from './files.ts';

const [FOREIGN, NATIVE] = ['es', 'it'];
const TASKS = ['context', 'alone'] as const;
const RESPONDENTS_PER_TASK = 8;

export function sampleStudy(): NewRecord[] {
  const random = seeded(1);
  const items = rowsOf('stimuli.tsv')
    .slice(1)
    .map(([sentence = '', translation = '', literal = '', correct = '', context, alone, wrong = '']) => {
      const target = lastWord(sentence, FOREIGN);
      const values = { foreign: FOREIGN, native: NATIVE, sentence, target, translation, literal, correct };
      const id = stimulusId(identityOf({ ...DEFAULTS.stimulus, ...values, edits: {} }));
      return { id, values, right: { context: Number(context), alone: Number(alone) }, wrong: wrong.split('; ') };
    });
  const respondents = TASKS.flatMap((task) => {
    const turns = items.map(() => permutation(RESPONDENTS_PER_TASK, random));
    return Array.from({ length: RESPONDENTS_PER_TASK }, (_, n) =>
      items.map(({ id, values, right, wrong }, i) => {
        const turn = turns[i]![n]! - right[task];
        const seconds = 2 + 3 * random() + (RESPONDENTS_PER_TASK - right[task]) / 2;
        const answer = turn < 0 ? values.translation : wrong[turn % wrong.length];
        return trial.parse({ stimulus: id, task, answer, milliseconds: Math.round(1000 * seconds) });
      }),
    );
  }).map((trials, n) => ({ ...DEFAULTS.respondent, name: `Made-up ${n + 1}`, foreign: FOREIGN, madeUp: true, trials }));
  return [
    ...items.map(({ id, values }) => ({ table: 'stimulus' as const, id, values })),
    ...respondents.map((values) => ({ table: 'respondent' as const, id: respondentId(values), values })),
  ];
}
