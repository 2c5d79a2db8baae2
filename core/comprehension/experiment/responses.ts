import { z } from 'zod';
import { FileError } from '../../errors.ts';
import type { Fields } from '../../lexicon/records.ts';
import { ANSWER_BOXES, trial } from '../../lexicon/study-records.ts';

const text = z.string().max(2000);

/** What one respondent's page saves. */
export const responseFile = z
  .object({
    format: z.literal('kinword-responses'),
    version: z.literal(1),
    respondent: z.string().min(1).max(200),
    foreign: text,
    started: text.default(''),
    participant: text.default(''),
    background: z.record(text, text).default({}),
    skill: z.int().min(0).max(3).nullable().default(null),
    answerBox: z.enum(ANSWER_BOXES).default('with-last-word'),
    unfinished: z.boolean().default(false),
    trials: z.array(trial).max(50_000),
    excluded: z.boolean().nullable().default(null),
  })
  .transform(({ format: _format, version: _version, respondent, ...fields }): Fields<'respondent'> => ({
    name: respondent,
    madeUp: false,
    ...fields,
  }));

function parsed(json: string): Fields<'respondent'> | undefined {
  try {
    return responseFile.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

/** Reads one response file, or one on each line, as JATOS exports them. */
export function parseResponses(json: string, file: string): { respondents: Fields<'respondent'>[]; faults: string[] } {
  const whole = parsed(json);
  if (whole) return { respondents: [whole], faults: [] };
  const lines = json.split('\n').flatMap((own, i) => (own.trim() ? { line: i + 1, respondent: parsed(own) } : []));
  const respondents = lines.flatMap(({ respondent }) => respondent ?? []);
  const reason = 'this is not a complete response file of a Kinword experiment.';
  const faulty = respondents.length ? lines.filter(({ respondent }) => !respondent) : [{ line: null }];
  return { respondents, faults: faulty.map(({ line }) => new FileError(file, line, reason).message) };
}
