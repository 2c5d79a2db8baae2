import { aligner, type Alignment } from '../distance/aligner.ts';
import { comparePairs, plainDistance, recognition, type DistanceMetric, type Comparison } from '../distance/compare.ts';
import { withWords } from '../distance/rivals.ts';
import { mean } from '../../stats/basic.ts';
import type { Datum } from '../../stats/design.ts';
import type { Cognacy } from './cognacy.ts';
import type { StimulusColumn } from './columns.ts';
import { linkWords, type Link } from './links.ts';
import type { Stimulus } from './stimulus.ts';
import { translationsGiven } from './translations.ts';

export interface MeasuredLink extends Link {
  /** null where the word has no translation to be compared with. */
  alignment: Alignment | null;
  distance: number;
  plain: number;
}

export interface StimulusMeasures {
  links: MeasuredLink[];
  /** The target's translation: as a person corrected it under the word, else as given, else as aligned. */
  translation: string;
  /** The other translations that were given with it. */
  alternatives: string[];
  /** Whether the target stands in its sentence. */
  found: boolean;
  values: Partial<Record<StimulusColumn, Datum>>;
}

function markOf(targets: Link[]): string {
  if (targets.some(({ mark }) => mark === 'false-friend')) return 'false-friend';
  return targets.every(({ mark }) => mark === targets[0]!.mark) ? targets[0]!.mark : 'partial';
}

/** Where no translation is given, a word is no non-cognate: its measures are missing. */
function wordMeasures(
  stimulus: Stimulus,
  { links, found, translation }: Omit<StimulusMeasures, 'values'>,
): StimulusMeasures['values'] {
  const targets = links.filter(({ isTarget }) => isTarget);
  const translated = found && stimulus.sentence && (stimulus.literal || stimulus.correct);
  const end = links.findLastIndex(({ isTarget }) => isTarget) + 1;
  const values: StimulusMeasures['values'] = stimulus.sentence && found ? { words: links.length } : {};
  for (const kind of ['distance', 'plain'] as const) {
    const over = (words: MeasuredLink[]) => mean(words.map((link) => link[kind]));
    if (translation && targets.length) Object.assign(values, { [kind]: over(targets), mark: markOf(targets) });
    if (!translated) continue;
    for (const size of [2, 3] as const) values[`${kind} ${size}`] = over(links.slice(Math.max(0, end - size), end));
    values[`${kind} sentence`] = over(links);
  }
  const guesses = (words: MeasuredLink[]) => words.filter(({ source }) => source === 'likeness').length;
  if (values.mark) values.guessed = Math.min(1, guesses(targets));
  if (!translated) return values;
  const unrelated = links.filter(({ mark }) => mark !== 'cognate').length;
  const share = unrelated / links.length;
  return { ...values, 'non-cognates': unrelated, 'non-cognate share': share, 'guessed words': guesses(links) };
}

/** Aligns, marks and measures the stimuli of one language pair. The vocabulary is the reader's, with frequencies. */
export function measureStimuli(
  stimuli: readonly Stimulus[],
  cognacy: Cognacy,
  metric: DistanceMetric,
  vocabulary: ReadonlyMap<string, number>,
): { measured: StimulusMeasures[]; correspondences: Omit<Comparison, 'pairs'> } {
  const align = aligner(metric.costs, metric.languages);
  const measured = stimuli.map((stimulus): StimulusMeasures => {
    const [given = '', ...alternatives] = translationsGiven(stimulus);
    const linked = linkWords({ ...stimulus, translation: given }, cognacy);
    const links = linked.links.map((link): MeasuredLink => {
      const [a, b] = [metric.spell[0](link.word), metric.spell[1](link.native)];
      const alignment = b.length ? align(a, b) : null;
      const cognate = link.mark === 'cognate' && alignment;
      return {
        ...link,
        alignment,
        distance: cognate ? cognate.normalised : 1,
        plain: cognate ? plainDistance(a, b) : 1,
      };
    });
    const targets = links.filter(({ isTarget }) => isTarget);
    const aligned = targets.flatMap(({ native }) => native || []).join(' ');
    const corrected = targets.some(({ key }) => stimulus.edits[key]?.native !== undefined);
    const facts = { links, found: linked.found, alternatives, translation: (!corrected && given) || aligned };
    return { ...facts, values: wordMeasures(stimulus, facts) };
  });

  // Correspondences are learned from every target and from each other pair of cognates, once.
  const translated = measured.flatMap((one, i) => (one.translation ? { one, target: stimuli[i]!.target } : []));
  const others = measured.flatMap(({ links }) =>
    links.filter((link) => !link.isTarget && link.mark === 'cognate' && link.native),
  );
  const distinct = new Map(
    others.map(({ word, native }) => [`${word} ${native}`.toLowerCase(), [word, native] as const]),
  );
  const { pairs, ...correspondences } = comparePairs(
    [...translated.map(({ one, target }) => [target, one.translation] as const), ...distinct.values()],
    metric,
  );
  const known = withWords(
    vocabulary,
    others.map(({ native }) => native.toLowerCase()),
  );
  recognition(pairs.slice(0, translated.length), metric, known).forEach(({ editShare, ...rest }, i) => {
    const { normalised, normalisedWas, normalisedModifiedWas, reverseWas, steps } = pairs[i]!;
    const adaptation = {
      was: normalisedWas,
      'modified was': normalisedModifiedWas,
      'reverse was': reverseWas / (steps.length || 1),
    };
    Object.assign(translated[i]!.one.values, rest, adaptation, { normalised, 'edit share': editShare });
  });
  return { measured, correspondences };
}
