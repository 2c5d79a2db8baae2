// The lines of the built-in dictionary's files, which resources/dictionary/README.md describes.
import { compare } from '../collections.ts';

export const BUILT_IN_LANGUAGES = 'bg ca cs da de el en es fr hr it la nb nl pl pt ro ru sk sl sv'.split(' ');

/** Noun, verb, adjective, adverb, function word, or unknown. */
export type PartOfSpeech = 'n' | 'v' | 'a' | 'r' | 'f' | '';

export interface DictionarySense {
  pos: PartOfSpeech;
  /** English glosses with their weights, the weightiest first. */
  glosses: Map<string, number>;
  /** Each of the following is empty where the dictionary has none. */
  definition: string;
  example: string;
  /** English words for what this is a kind of. */
  broader: string[];
}

/** Among the `broader` words of a sense that names something physical. */
export const PHYSICAL = 'physical entity';

export interface Headword {
  /** Its match key. */
  key: string;
  capitalised: boolean;
  /** The frequency of all its forms on the Zipf scale, where 3 is once in a million words; 0 if it is unknown. */
  zipf: number;
  /** About how many translations its glosses were drawn from. */
  attested: number;
  senses: DictionarySense[];
}

/** More translations than this make a word's glosses no surer. */
export const MOST_ATTESTED = 40;

export function entryLine({ key, capitalised, zipf, attested, senses }: Headword): string {
  const most = Math.max(...senses.flatMap(({ glosses }) => [...glosses.values()]));
  const cells = senses.map(({ pos, glosses, definition, example, broader }) => {
    // Squares of digits tell small weights apart.
    const weighted = [...glosses].map(
      ([gloss, weight]) => `${Math.max(1, Math.round(9 * Math.sqrt(weight / most)))}${gloss === key ? '' : gloss}`,
    );
    return [pos + weighted.join(''), definition, example, broader.join()].join('|').replace(/\|+$/, '');
  });
  const figures = [Math.round(zipf * 10), Math.min(MOST_ATTESTED, Math.ceil(attested))];
  return [key, figures.join(capitalised ? '^' : ' '), ...cells].join('\t');
}

/** The start of a line, which is quick to read. */
export function headOf(line: string): Omit<Headword, 'senses'> {
  const [, key = '', zipf, mark, attested] = /^(.*?)\t(\d+)(.)(\d+)/.exec(line) ?? [];
  return { key, capitalised: mark === '^', zipf: Number(zipf) / 10, attested: Number(attested) };
}

export function parseEntry(line: string): Headword {
  const head = headOf(line);
  const senses = line
    .split('\t')
    .slice(2)
    .map((cell): DictionarySense => {
      const [weighted = '', definition = '', example = '', broader = ''] = cell.split('|');
      const parts = weighted.split(/(\d)/);
      const glosses = new Map<string, number>();
      for (let i = 1; i < parts.length; i += 2) glosses.set(parts[i + 1] || head.key, Number(parts[i]) ** 2);
      return {
        pos: parts[0] as PartOfSpeech,
        glosses,
        definition,
        example,
        broader: broader ? broader.split(',') : [],
      };
    });
  return { ...head, senses };
}

/** Each form is written as how many letters to cut from the lemma, and those to add. */
export function formsLine(lemma: string, forms: string[]): string {
  const edits = forms.sort(compare).map((form) => {
    let same = 0;
    while (same < lemma.length && form[same] === lemma[same]) same++;
    return `${lemma.length - same}${form.slice(same)}`;
  });
  return [lemma, ...edits].join('\t');
}

/** The inflected forms of each lemma in a file. */
export const parseForms = (text: string): Map<string, string[]> =>
  new Map(
    text.split('\n').map((line) => {
      const [lemma = '', ...edits] = line.split('\t');
      const apply = (edit: string, cut: number) => lemma.slice(0, lemma.length - cut) + edit.slice(String(cut).length);
      return [lemma, edits.map((edit) => apply(edit, parseInt(edit)))];
    }),
  );
