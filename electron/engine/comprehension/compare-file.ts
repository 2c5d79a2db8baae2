import { comparePairs, recognition } from '#core/comprehension/distance/compare.ts';
import { readCosts } from '#core/comprehension/distance/cost-file.ts';
import { readPairList, readVocabulary } from '#core/comprehension/distance/pair-list.ts';
import type { ComparedList } from '#core/contract/comprehension.ts';
import type { Checked } from '#core/contract/index.ts';
import { UserError } from '#core/errors.ts';
import { languageLabel } from '#core/text/languages.ts';
import { plainSource } from '../resources/input-files.ts';
import { loadTable } from '../resources/table-files.ts';
import { TextFile } from '../resources/text-file.ts';
import type { Job } from '../runtime/job.ts';
import { bareLanguage, metricFor } from './metric.ts';

/** Compares the word pairs of a file, and tests the measures against its human scores if it has any. */
export async function compareFile(
  { cache }: Pick<Job, 'cache'>,
  options: Checked<'distance.compare'>,
): Promise<ComparedList> {
  const [file = '', ...others] = options.files;
  const [costFile, vocabularyFile] = (['costs', 'vocabulary'] as const).map(
    (role) => others[options.also.indexOf(role)],
  );
  const [foreign, native, third] = options.languages.filter(Boolean).map(bareLanguage);
  if (!foreign || !native || third)
    throw new UserError('--languages takes the foreign language and the reader’s, as in bg,ru.');
  const labels = [languageLabel(foreign), languageLabel(native)] as const;
  const { grid, encoding } = await loadTable(plainSource(file), { sheet: options.sheet, encoding: options.encoding });
  const { words, human, skipped } = readPairList(grid, labels, options.human);
  const texts: [string[], string[]] = [words.map(([a]) => a), words.map(([, b]) => b)];

  const costs = costFile
    ? readCosts((await loadTable(plainSource(costFile))).grid, labels, texts)
    : (options.costs ?? null);
  const vocabulary =
    vocabularyFile && (await readVocabulary(new TextFile(plainSource(vocabularyFile)).lines(), native.tag));
  if (vocabulary && options.form === 'sound') texts[1] = [...texts[1], ...vocabulary.keys()];
  const settings = { form: options.form, spelling: costs, sound: costs };
  const metric = await metricFor([foreign, native], settings, texts, cache);
  const result: ComparedList = {
    ...comparePairs(words, metric),
    units: metric.units,
    encoding,
    skipped,
    validation: null,
    notes: [],
  };
  if (!human && !vocabulary) return result;

  const hardness = recognition(result.pairs, metric, vocabulary || new Map<string, number>());
  const pairs = result.pairs.map((pair, i) => ({ ...pair, ...hardness[i]!, human: human?.[i] ?? null }));
  const { validate } = await import('#core/comprehension/distance/validation.ts');
  try {
    return { ...result, pairs, validation: human ? validate(pairs, human) : null };
  } catch (error) {
    if (options.human || !(error instanceof UserError)) throw error;
    return { ...result, pairs, notes: [`The human scores were not modelled. ${error.message}`] };
  }
}
