// Puts the differences between a file and the project into words.
import { glossOf, type Sense } from '#core/lexicon/records.ts';

const FIELDS: Record<string, string> = {
  form: 'spelling',
  ipa: 'transcription',
  senses: 'meaning',
  etymonLanguage: 'language of the etymon',
  concepticon: 'Concepticon ID',
  glottocode: 'Glottocode',
  gloss: 'meaning',
  doubt: 'mark of doubt',
  loanOf: 'set that it was borrowed from',
  donorLanguage: 'donor language',
  donorWord: 'donor word',
  relation: 'verdict on kinship',
  meaning: 'verdict on meaning',
  segments: 'division into sounds',
  tags: 'list of tags',
  sources: 'list of sources',
};

const describeSense = ({ gloss, partOfSpeech, definition, translations = {} }: Sense) =>
  [
    partOfSpeech && `${partOfSpeech}.`,
    gloss,
    ...[definition, ...Object.values(translations)].map((text) => text && `(${text})`),
  ]
    .filter(Boolean)
    .join(' ');

/** A value as text. Of structured ones it keeps what a person would read. */
export function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  return Object.values(value).map(shown).filter(Boolean).join('; ');
}

/** Two lists of senses as text, with their details only if the glosses alone are the same. */
export function shownSenses(here: Sense[], there: Sense[]): [string, string] {
  const glosses = [here, there].map((senses) => glossOf({ senses }));
  const texts =
    glosses[0] === glosses[1] ? [here, there].map((senses) => senses.map(describeSense).join('; ')) : glosses;
  return texts as [string, string];
}

const clipped = (text: string) => (text.length > 120 ? `${text.slice(0, 119)}…` : text);

const inQuotes = (text: string) => `“${clipped(text.replace(/\s+/g, ' '))}”`;

/** One field's change. `column` marks a field that is a column of the file and has no name in Kinword. */
export function changeOf(subject: string, field: string, here: string, there: string, column = false): string {
  if (field === 'form' && !column) return `${subject} is spelt ${inQuotes(there)} in the file.`;
  if (field === 'name' && !column) return `${subject} is called ${inQuotes(there)} in the file.`;
  const what = column ? `the column ${inQuotes(field)}` : `the ${FIELDS[field] ?? field}`;
  return `${subject}: ${what} is ${there ? inQuotes(there) : 'empty'} in the file, and ${here ? inQuotes(here) : 'empty'} here.`;
}

/** The company that a word keeps in a set, as in "with notte, nuit and 2 more". */
export function companyOf(forms: string[]): string {
  const names = forms.length > 4 ? [...forms.slice(0, 3), `${forms.length - 3} more`] : forms;
  return forms.length ? `with ${new Intl.ListFormat('en-GB').format(names)}` : 'in a set of its own';
}
