import type { Mapping } from '../formats/table/mapping.ts';
import type { Hints } from '../formats/table/recognise.ts';
export type ImportAs = 'judgements' | 'proposals' | 'false-friends';
export interface Difference {
  key: string;
  applied: boolean;
  subject: string;
  line: number | null;
  field: string;
  here: string;
  there: string;
}
export interface LexiconSummary {
  words: number;
  sets: number;
  links: number;
  proposals: number;
  completed: number;
  corrected: number;
  differences: Difference[];
}
export interface LexiconOptions extends Hints {
  encoding?: string;
  sheet?: string;
  mapping?: Mapping;
}
export interface TablePreview {
  mapping: Mapping;
  headers: string[];
  rows: string[][];
  sheets: string[];
  sheet: string;
}
export interface CorpusPreview {
  kind: 'lines' | 'table' | 'tmx';
  streams: { label: string; language: string; sample: string[]; encoding: string }[];
}
export interface CorpusSummary {
  sentences: number;
  languages: string[];
  tokens: number[];
  misaligned: { language: string; from: number; to: number }[];
}
