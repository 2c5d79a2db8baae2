import { z } from 'zod';

/** Every kind of section, with its usual heading. */
export const SECTION_TITLES = {
  summary: 'Summary',
  intelligibility: 'Intelligibility',
  validation: 'Validation against human scores',
  sets: 'Cognate sets',
  correspondences: 'Sound correspondences',
  changes: 'Sound changes',
  dictionary: 'Etymological dictionary',
  loans: 'Loans',
  tree: 'Classification',
  cases: 'Annotated word pairs',
  agreement: 'Annotator agreement',
  log: 'Curation log',
  comprehension: 'Comprehension of stimuli',
  density: 'Information density',
  handout: 'False friends',
  exercise: 'Exercise',
  text: 'Notes',
  methods: 'Methods',
  bibliography: 'References',
};
export type SectionKind = keyof typeof SECTION_TITLES;

export const VERDICT_NAMES = {
  'false-friend': 'false friend',
  partial: 'partial false friend',
  equivalent: 'equivalent',
  related: 'related',
  unsure: 'unsure',
  unrelated: 'unrelated',
};
export type Verdict = keyof typeof VERDICT_NAMES;

/** The words of a handout, which a teacher may put into the learners' language. */
export const HANDOUT_LABELS = {
  language: 'Language',
  word: 'Word',
  meaning: 'Meaning',
  instead: 'Say instead, for this meaning',
  full: 'Full false friends',
  partial: 'Partial false friends: the same in some senses only',
  others: 'Also watch for',
  examples: 'Examples',
  notes: 'Notes',
  prompt: 'What does each word mean? Choose a or b.',
  key: 'Key',
};

const line = z.string().max(1000);
const names = z.array(line).max(1000).default([]);

/** The kind of run that each kind of section shows. */
export const SECTION_RUNS: Partial<Record<SectionKind, string>> = {
  intelligibility: 'intelligibility',
  validation: 'intelligibility',
  density: 'density',
  correspondences: 'comparison',
  changes: 'comparison',
  dictionary: 'comparison',
  tree: 'tree',
  comprehension: 'regression',
  cases: 'divergence',
};

const sectionFields = z.strictObject({
  kind: z.enum(Object.keys(SECTION_TITLES) as SectionKind[]),
  /** Empty for the usual one. */
  heading: line.default(''),
  /** Free text that opens the section. */
  text: z.string().max(100_000).default(''),
  /** The IDs of the runs to show. With none, the runs that have a name are shown, or else the latest. */
  runs: names,
  /** Reports saved in format 1 name one run. */
  run: line.optional(),
  /** Whether word pairs and sets show their machine scores and alignments, notes, and quoted sentences. */
  scores: z.boolean().default(true),
  notes: z.boolean().default(true),
  quotes: z.boolean().default(true),
  /** The most entries to show; 0 shows all. */
  limit: z.int().min(0).default(0),
});

export const section = sectionFields.transform(({ run, ...rest }) => (run ? { ...rest, runs: [run] } : rest));
export type Section = z.output<typeof section>;

export const recipe = z.strictObject({
  title: line.default(''),
  author: line.default(''),
  paper: z.enum(['a4', 'letter']).default('a4'),
  contents: z.boolean().default(true),
  /** An empty list lets everything through. */
  filter: z
    .strictObject({
      /** IDs of languages. */
      languages: names,
      tags: names,
      verdicts: z.array(z.enum(Object.keys(VERDICT_NAMES) as Verdict[])).default([]),
      annotators: names,
    })
    .prefault({}),
  labels: z.partialRecord(z.enum(Object.keys(HANDOUT_LABELS) as (keyof typeof HANDOUT_LABELS)[]), line).default({}),
  sections: z.array(section).max(100).default([]),
});
export type Recipe = z.output<typeof recipe>;

export const PRESET_NAMES = {
  appendix: 'Research appendix',
  comparative: 'Comparative appendix',
  handout: 'False-friends handout',
  log: 'Curation log',
};
export type Preset = keyof typeof PRESET_NAMES;

const sections = (...kinds: SectionKind[]) => kinds.map((kind) => ({ kind }));

const PRESETS: Record<Preset, z.input<typeof recipe>> = {
  appendix: {
    title: 'Research appendix',
    sections: sections(
      'summary',
      'intelligibility',
      'validation',
      'cases',
      'sets',
      'agreement',
      'comprehension',
      'density',
      'methods',
      'bibliography',
    ),
  },
  comparative: {
    title: 'Comparative appendix',
    sections: sections('correspondences', 'changes', 'tree', 'loans', 'dictionary', 'methods', 'bibliography'),
  },
  handout: { title: 'False friends', contents: false, sections: [{ kind: 'handout', heading: 'Words to watch' }] },
  log: { title: 'Curation log', sections: sections('summary', 'log', 'cases', 'agreement', 'bibliography') },
};

export const presetRecipe = (preset: Preset): Recipe => recipe.parse(PRESETS[preset]);

export const FORMATS = {
  html: { name: 'Web page', extension: 'html' },
  pdf: { name: 'PDF', extension: 'pdf' },
  docx: { name: 'Word', extension: 'docx' },
  latex: { name: 'LaTeX', extension: 'tex' },
  xlsx: { name: 'Tables for Excel', extension: 'xlsx' },
};
export type Format = keyof typeof FORMATS;
