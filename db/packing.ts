// Some fields repeat much of their text from row to row. Such a field is split into a part that rows share and the rest.
import type { Values } from '#core/lexicon/log.ts';
import type { Fields, Mention } from '#core/lexicon/records.ts';

export interface Packing {
  fields: string[];
  /** Null if the fields are empty. */
  pack(values: Values): [shared: unknown, own: unknown] | null;
  unpack(shared: unknown, own: unknown): Values;
}

const zip = (keys: string[], values: unknown[]) => Object.fromEntries(keys.map((key, i) => [key, values[i]]));

/** The headers of an imported file's further columns are shared. */
export const EXTRA: Packing = {
  fields: ['extra'],
  pack({ extra = {} }) {
    const headers = Object.keys(extra as Values);
    return headers.length ? [headers, Object.values(extra as Values)] : null;
  },
  unpack: (headers = [], cells) => ({ extra: zip(headers as string[], cells as unknown[]) }),
};

const MENTION_FIELDS = ['language', 'form', 'id', 'morpheme', 'segments'];
type PackedMention = Mention | unknown[];

/** Fields that come in their usual order are kept without their names. */
const packMention = (mention: Mention): PackedMention =>
  Object.keys(mention).every((key, i) => key === MENTION_FIELDS[i]) ? Object.values(mention) : mention;

const unpackMention = (packed: PackedMention) =>
  Array.isArray(packed) ? zip(MENTION_FIELDS.slice(0, packed.length), packed) : packed;

/** The names of a proposal's features are shared, and so are the languages of a pair that was mined from a corpus. */
export const PROPOSAL: Packing = {
  fields: ['words', 'features'],
  pack(values) {
    const { words = [], features = {} } = values as Partial<Fields<'proposal'>>;
    const isMined = words.length === 2 && words.every((word) => Object.keys(word).join() === 'language,form');
    return [
      [Object.keys(features), isMined ? words.map(({ language }) => language) : []],
      [Object.values(features), isMined ? words.map(({ form }) => form) : words.map(packMention)],
    ];
  },
  unpack(shared = [[], []], own = [[], []]) {
    const [[names, languages], [numbers, words]] = [shared, own] as [
      [string[], string[]],
      [number[], (string | PackedMention)[]],
    ];
    return {
      words: languages.length
        ? languages.map((language, i) => ({ language, form: words[i] }))
        : (words as PackedMention[]).map(unpackMention),
      features: zip(names, numbers),
    };
  },
};
