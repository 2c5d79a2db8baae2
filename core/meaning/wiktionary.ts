// Turns the entries of a Wiktionary extract into the lines of a dictionary like the built-in one.
import { append } from '../collections.ts';
import type { DictionaryEntry } from '../formats/draft.ts';
import { matchKey } from '../text/normalise.ts';
import { entryLine, type DictionarySense, type PartOfSpeech } from './dictionary-format.ts';
import { GlossDictionary } from './gloss-dictionary.ts';

const CONTENT_WORDS: Record<string, PartOfSpeech> = { noun: 'n', verb: 'v', adj: 'a', adv: 'r' };
/** A phrase with more words than this explains a word, and is no gloss of it. */
const LONGEST_GLOSS = 3;
/** An editor's sense is worth this many of the built-in dictionary's translations. */
const TRANSLATIONS_A_SENSE = 8;

/** Wiktionary lists a word's usual senses first, and a sense's usual glosses. */
function senseOf({ gloss, example = '' }: DictionaryEntry['senses'][0], pos: string, place: number): DictionarySense[] {
  const clean = (text: string) => text.replace(/[|\t\n]/g, ' ').trim();
  const definition = clean(gloss.replace(/\s*\([^()]*\)/g, ''));
  const phrases = definition
    .toLowerCase()
    .split(/[;,]/)
    .map((phrase) =>
      phrase
        .replace(/[\d.]/g, '')
        .trim()
        .replace(/^(to|an?|the) /, ''),
    )
    .filter(Boolean);
  const short = phrases.filter((phrase) => phrase.split(' ').length <= LONGEST_GLOSS);
  const glosses = new Map(short.map((phrase, i) => [phrase, 1 / (1 + place) / (1 + i)]));
  return glosses.size
    ? [{ pos: CONTENT_WORDS[pos] ?? 'f', glosses, definition, example: clean(example), broader: [] }]
    : [];
}

export function wiktionaryDictionary(entries: readonly DictionaryEntry[], tag: string): GlossDictionary {
  const [headwords, forms] = [new Map<string, DictionaryEntry[]>(), new Map<string, string[]>()];
  for (const entry of entries) {
    const key = matchKey(entry.word, tag);
    if (entry.formOf) append(forms, matchKey(entry.formOf, tag), key);
    else append(headwords, key, entry);
  }
  const lines = [...headwords].flatMap(([key, own]) => {
    const listed = own.flatMap(({ pos, senses }) => senses.map((sense) => ({ pos, sense })));
    const senses = listed.flatMap(({ pos, sense }, place) => senseOf(sense, pos, place));
    const attested = TRANSLATIONS_A_SENSE * listed.length + (forms.get(key)?.length ?? 0) / 2;
    const capitalised = own.every(({ word }) => /^\p{Lu}/u.test(word));
    return senses.length ? entryLine({ key, capitalised, zipf: 0, attested, senses }) : [];
  });
  return new GlossDictionary(lines.sort(), () => forms);
}
