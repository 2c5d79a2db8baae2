// The kinds of record that a study's figures follow from.
import { RELATION_TABLES } from '../lexicon/relations.ts';

export const STUDY_TOPICS = [
  'stimulus',
  'stimulusWord',
  'respondent',
  'answerVerdict',
  'distanceSettings',
  'experiment',
] as const;
export const LEXICON_TOPICS = ['language', 'resource', ...RELATION_TABLES] as const;
