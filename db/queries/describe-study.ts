// A study's records and values in words, for conflicts and the history.
import type { Values } from '#core/lexicon/log.ts';
import type { Fields, Table } from '#core/lexicon/records.ts';
import type { Recording, Trial } from '#core/lexicon/study-records.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { count } from '#core/text/normalise.ts';

export const STUDY_FIELD_NAMES: Record<string, string> = {
  base: 'base form',
  accepted: 'accepted answers',
  literal: 'literal translation',
  literalTarget: 'literal translation of the target',
  correct: 'correct translation',
  context: 'score in context',
  alone: 'score alone',
  native: 'readers’ language',
  foreign: 'language',
  columns: 'imported columns',
  trials: 'answers',
  excluded: 'left out',
  isRight: 'counts as right',
  spelling: 'costs of letters',
  sound: 'costs of sounds',
  texts: 'wording of the page',
};

const SETTINGS: Partial<Record<Table, string>> = {
  distanceSettings: 'distances',
  experiment: 'experiment',
  letterMap: 'letter map',
};

/** `stimulus` describes the stimulus with an ID. Gives undefined for a record that is no part of a study. */
export function describeStudyRecord(
  table: Table,
  values: Values,
  stimulus: (id: string) => string,
): string | undefined {
  const text = (field: string) => (values[field] as string | undefined) ?? '';
  if (table === 'stimulus') return `The stimulus “${text('sentence') || text('target')}”`;
  if (table === 'respondent') return `The respondent ${text('name')}`;
  const owner = () => stimulus(text('stimulus')).replace('The', 'the');
  if (table === 'stimulusWord') return `“${text('occurrence').replace(/#\d+$/, '')}” in ${owner()}`;
  if (table === 'answerVerdict') return `The answer “${text('answer')}” to ${owner()}`;
  const languages = () =>
    text('pair')
      .split(':')
      .map((tag) => identifyLanguage(tag).name);
  return SETTINGS[table] && `The ${SETTINGS[table]} for ${languages().join(' → ')}`;
}

/** Gives undefined for a field that needs no wording of its own. */
export function describeStudyValue(field: string, value: object): string | undefined {
  if (field.endsWith('Recording')) return (value as Recording).name;
  if (field === 'trials')
    return `${count((value as Trial[]).length, 'answer')}: ${(value as Trial[]).map(({ answer }) => answer || '–').join(', ')}`;
  if (field === 'letters') return (value as string[][]).map((row) => row.join(' → ')).join('; ');
  if (['columns', 'texts', 'background'].includes(field))
    return Object.entries(value)
      .flatMap(([name, text]) => (text ? `${name}: ${text}` : []))
      .join('; ');
  if (field !== 'spelling' && field !== 'sound') return undefined;
  const { gap, within, across, pairs } = value as NonNullable<Fields<'distanceSettings'>['spelling']>;
  const listed = pairs.map(([foreign, native, cost]) => `${foreign}:${native} ${cost}`);
  return [`gap ${gap}`, `within a class ${within}`, `across classes ${across}`, ...listed].join('; ');
}
