import { comparePairs, recognition } from '#core/comprehension/distance/compare.ts';
import { readCosts } from '#core/comprehension/distance/cost-file.ts';
import { presetNamed, type Form } from '#core/comprehension/distance/costs.ts';
import { readPairList, readVocabulary } from '#core/comprehension/distance/pair-list.ts';
import type { Validation } from '#core/comprehension/distance/validation.ts';
import { UserError } from '#core/errors.ts';
import { languageLabel } from '#core/text/languages.ts';
import { Cache } from '#db/cache.ts';
import { plainSource } from '../resources/input-files.ts';
import { loadTable, type TableOptions } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';
import { bareLanguage, comparerFor } from './comparer.ts';

export interface CompareOptions extends TableOptions {
  languages: string[];
  form: Form;
  /** A preset's name or a file. */
  costs?: string;
  human?: string;
  vocabulary?: string;
}

/** Compares the word pairs of a file, and tests the measures against its human scores if it has any. */
export async function compareFile(file: string, options: CompareOptions, home: string) {
  const [foreign, native, third] = options.languages.filter(Boolean).map(bareLanguage);
  if (!foreign || !native || third)
    throw new UserError('--languages takes the foreign language and the reader’s, as in bg,ru.');
  const labels = [languageLabel(foreign), languageLabel(native)] as const;
  const { grid, encoding } = await loadTable(plainSource(file), options);
  const { words, human, skipped } = readPairList(grid, labels, options.human);
  const texts: [string[], string[]] = [words.map(([a]) => a), words.map(([, b]) => b)];

  const readTable = async (name: string) =>
    presetNamed(name) ?? readCosts((await loadTable(plainSource(name))).grid, labels, texts);
  const costs = options.costs ? await readTable(options.costs) : null;
  const vocabulary =
    options.vocabulary && (await readVocabulary(new TextFile(plainSource(options.vocabulary)).lines(), native.tag));
  if (vocabulary && options.form === 'sound') texts[1] = [...texts[1], ...vocabulary.keys()];
  const settings = { form: options.form, spelling: costs, sound: costs };
  const comparer = await comparerFor([foreign, native], settings, texts, new Cache(home));
  const result = {
    ...comparePairs(words, comparer),
    units: comparer.units,
    encoding,
    skipped,
    validation: null as Validation | null,
    notes: [] as string[],
  };
  if (!human && !vocabulary) return result;

  const hardness = recognition(result.pairs, comparer, vocabulary || new Map<string, number>());
  const pairs = result.pairs.map((pair, i) => ({ ...pair, ...hardness[i]!, human: human?.[i] ?? null }));
  const { validate } = await import('#core/comprehension/distance/validation.ts');
  try {
    return { ...result, pairs, validation: human ? validate(pairs, human) : null };
  } catch (error) {
    if (options.human || !(error instanceof UserError)) throw error;
    return { ...result, pairs, notes: [`The human scores were not modelled. ${error.message}`] };
  }
}
