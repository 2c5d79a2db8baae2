// Which of an etymon's senses each of its reflexes keeps, and which senses it has gained.
import { glossOf, type Word } from '../lexicon/records.ts';
import { sensesIn } from '../meaning/dictionaries.ts';
import { glossesOf, glossRoot, type Entry, type GlossDictionary } from '../meaning/gloss-dictionary.ts';
import { areAlike, mainSenses } from './senses.ts';

export interface Meanings {
  senses: { label: string; glosses: Map<string, number> }[];
  /** Whose senses they are; '' where there are none. */
  from: 'lexicon' | 'dictionary' | '';
}

/** The senses that the user has written, or else the dictionary's. */
export function meaningsOf(written: string, entry: Entry | undefined, isEnglish: boolean): Meanings {
  const senses = written
    .split(';')
    .map((label) => ({ label: label.trim(), glosses: new Map(sensesIn(label).map((words) => [words.join(' '), 1])) }))
    .filter(({ glosses }) => glosses.size);
  if (senses.length) return { senses, from: 'lexicon' };
  return entry ? { senses: mainSenses(entry, isEnglish), from: 'dictionary' } : { senses: [], from: '' };
}

export interface Reflex {
  id: string;
  language: string;
  form: string;
  gloss: string;
  /** Its senses that the etymon had, and its others. Both are empty where the etymon's senses are unknown. */
  keeps: string[];
  gained: string[];
  /** The etymon's senses that it lacks. */
  lost: string[];
  senses: string[];
  from: Meanings['from'];
}

type Sense = Meanings['senses'][0];

/** One compiler writes "leap" and another "jump", so senses also match where a leading gloss of one is a synonym of the other's. */
function matches(a: Sense, b: Sense, english: GlossDictionary): boolean {
  const leading = ({ glosses }: Sense) => [...glosses.keys()].slice(0, 3);
  const synonyms = (sense: Sense) =>
    glossesOf([sense, ...(english.headword(leading(sense)[0]!)?.senses.slice(0, 1) ?? [])]);
  const isAmong = (one: Sense, other: Sense) => leading(one).some((gloss) => synonyms(other).has(glossRoot(gloss)));
  return areAlike(a, b) || isAmong(a, b) || isAmong(b, a);
}

export function reflexOf(
  word: Word,
  language: string,
  own: Meanings,
  etymon: Meanings,
  english: GlossDictionary,
): Reflex {
  const [old, present] = [etymon.senses, own.senses];
  const labels = (senses: Sense[], others: Sense[], matched: boolean) =>
    senses.flatMap((sense) =>
      others.length && others.some((other) => matches(sense, other, english)) === matched ? sense.label : [],
    );
  return {
    id: word.id,
    language,
    form: word.form,
    gloss: glossOf(word),
    keeps: labels(own.senses, old, true),
    gained: labels(own.senses, old, false),
    lost: labels(etymon.senses, present, false),
    senses: own.senses.map(({ label }) => label),
    from: own.from,
  };
}

export interface SetSenses {
  label: string;
  etymon: { form: string; language: string; senses: string[]; from: Meanings['from'] };
  members: Reflex[];
}
