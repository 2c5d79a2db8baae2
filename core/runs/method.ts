import type { Resource } from '../lexicon/records.ts';
import { count } from '../text/normalise.ts';
import type { RunInput, RunMethod } from './run.ts';
import { nameInput } from './staleness.ts';

/** How a work is cited in the text, and its entry in the style of the Unified Style Sheet for Linguistics. */
export type Work = readonly [citation: string, entry: string];

/** Collects the sentences that `write` gives, leaving out empty ones, and the works that it cites. */
export function writeMethod(write: (cite: (work: Work) => string) => (string | false)[]): RunMethod {
  const references = new Set<string>();
  const text = write(([citation, entry]) => (references.add(entry), citation)).flatMap((sentence) => sentence || []);
  return { text, references: [...references] };
}

const RESOURCE_KINDS = {
  corpus: ['corpus', 'sentence'],
  dictionary: ['dictionary', 'word'],
  vectors: ['word vectors', 'word'],
  hunspell: ['Hunspell dictionary', 'word'],
} as const;

export function resourceInput({ kind, name, hash, size, languages, genre, licence }: Resource): RunInput {
  const [noun, unit] = RESOURCE_KINDS[kind];
  const names = new Intl.ListFormat('en-GB').format(languages.map((language) => language.name));
  const about = [`${count(size, unit)} in ${names}`, genre, `licence: ${licence || 'not recorded'}`];
  return { kind: noun, name, hash, about: about.filter(Boolean).join('; ') };
}

/** The run keeps the model's name and licence, so they outlast the model. */
export const encoderInput = ({ name, hash, licence }: { name: string; hash: string; licence: string }): RunInput => ({
  kind: 'encoder',
  name,
  hash,
  about: `licence: ${licence || 'not recorded'}${hash.endsWith('-int8') ? ', run in 8 bits' : ''}`,
});

/** An input as a Methods section lists it. Twelve digits of a hash tell one edition of some data from another. */
export function describeInput(input: RunInput): string {
  const details = [input.about, input.hash && `content hash ${input.hash.slice(0, 12)}`, input.missing && 'missing'];
  const known = details.filter(Boolean).join('; ');
  return `T${nameInput(input).slice(1)}${known && ` (${known})`}`;
}
