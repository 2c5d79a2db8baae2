import { best, tally } from '../collections.ts';
import type { Bitext } from '../corpus/cooccurrence.ts';
import { sentencesWith, tokensOf } from '../corpus/index.ts';
import type { StemmedText } from '../corpus/vocabulary.ts';

const SAMPLED_LINES = 100;
const LEAST_DICE = 0.2;

/** The word that most often stands opposite these types in aligned sentences, by Dice's coefficient; '' if none does. */
export function usualTranslation(bitext: Bitext, types: readonly number[], other: StemmedText): string {
  const { text, stems, byStem } = other;
  const all = sentencesWith(bitext.first, types).filter((line) => bitext.usable[line]);
  const step = Math.ceil(all.length / SAMPLED_LINES);
  const lines = all.filter((_, i) => i % step === 0);
  const [together, forms] = [new Map<string, number>(), new Map<number, number>()];
  for (const line of lines) {
    const present = [...new Set(tokensOf(text, line))];
    for (const type of present) tally(forms, type);
    for (const stem of new Set(present.map((type) => stems[type]!))) tally(together, stem);
  }
  const dice = ([stem, both]: [string, number]) => {
    const tokens = byStem.get(stem)!.reduce((total, type) => total + text.frequency(type), 0);
    return both < 2 ? 0 : (2 * all.length * (both / lines.length)) / (all.length + tokens);
  };
  const top = best(together, dice);
  if (!top || dice(top) < LEAST_DICE) return '';
  return text.types[best(byStem.get(top[0])!, (type) => forms.get(type) ?? 0)!]!;
}
