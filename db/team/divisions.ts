// Memberships and glosses name a morpheme by its number, which means nothing without the word's boundaries. So where
// anything is recorded about a word's morphemes, its division into morphemes is a part of the coding.
import { memoise, sameData, unique } from '#core/collections.ts';
import { foldEdits, type Edit, type Values } from '#core/lexicon/log.ts';
import { DEFAULTS, type Division, type Fields, type Table, type Word } from '#core/lexicon/records.ts';
import { boundariesOf, isDividedAlike, withBoundaries } from '#core/phonology/boundaries.ts';
import { Orthography } from '#core/phonology/orthography.ts';
import { joinValues } from '#core/team/texts.ts';
import { orthographyOf } from '../alignments.ts';
import { editsOf } from '../edits.ts';
import { hasDerivedSegments, segmentsAnew } from '../gestures/morphemes.ts';
import type { Store } from '../store.ts';
import type { Restater } from './restater.ts';

/** The fields of a word that bear on its morphemes. */
export const DIVIDING = ['segments', 'morphemeGlosses', 'form', 'ipa'];

type EditsOf = (table: Table, id: string) => Edit[];

export function divisionOf(word: Fields<'word'>, orthography: Orthography): Division {
  const { segments, derivedSegments, morphemeGlosses } = word;
  return { morphemes: orthography.morphemes(word), segments, derivedSegments, morphemeGlosses };
}

const orthographiesIn = new WeakMap<EditsOf, (language: string) => Orthography>();

/** A word as one copy had it, if it had it. */
function wordIn(own: EditsOf, id: string): { word: Fields<'word'>; orthography: Orthography } | undefined {
  const read = (language: string) =>
    new Orthography({ ...DEFAULTS.language, ...foldEdits('language', own('language', language)).values });
  if (!orthographiesIn.has(own)) orthographiesIn.set(own, memoise(read));
  const { exists, values } = foldEdits('word', own('word', id));
  const word = { ...DEFAULTS.word, ...values };
  return exists ? { word, orthography: orthographiesIn.get(own)!(word.language) } : undefined;
}

/** Of some words, those that have been edited or glossed. */
export const revisedAmong = (store: Store, words: readonly string[]): Set<string> =>
  new Set(
    store.column<string>(
      `SELECT id FROM word WHERE id IN (SELECT value FROM json_each(?)) AND (edited NOTNULL OR morphemeGlosses <> '[]')`,
      JSON.stringify(words),
    ),
  );

export interface Dividing {
  /** Undefined if the copy has no opinion on the word's morphemes. */
  division: Division | undefined;
  /** Whether the copies divide the word differently, and something depends on that. */
  isContested: boolean;
  /** Whether the other copy had not seen how this one divides or glosses the word. */
  isUnseen: boolean;
  /** Its edits that bear on the word's morphemes. */
  edits: Edit[];
}

/** What each of two copies says of a word's morphemes. `isCoded` says whether it has put any of them in a set. */
export function readDivisions(store: Store, copies: EditsOf[], id: string, isCoded: boolean[]): Dividing[] {
  const isGlossing = ({ values }: Edit) => 'morphemeGlosses' in values;
  const judgements = editsOf(store, 'word', id).filter(
    (edit) =>
      edit.kind !== 'restate' &&
      (isGlossing(edit) || (edit.action === 'update' && DIVIDING.some((field) => field in edit.values))),
  );
  // A blind copy has the edits that gave glosses, but not the glosses.
  const isVersionOf = (judgement: Edit) => (edit: Edit) =>
    edit.key === judgement.key && !(edit.omits === 'private' && isGlossing(judgement));
  const logs = copies.map((own) => own('word', id));
  const divisions = copies.map((own) => wordIn(own, id)).map((own) => own && divisionOf(own.word, own.orthography));
  const [first, second] = divisions;
  const depends = divisions.map((own, i) => Boolean(isCoded[i] || own?.morphemeGlosses.length));
  const isContested = Boolean(
    first && second && depends.includes(true) && !isDividedAlike(first.morphemes, second.morphemes),
  );
  // Segments stand before the IPA and the spelling.
  const deciding = first?.segments || second?.segments ? DIVIDING.slice(0, 2) : DIVIDING;
  const relevant = judgements.filter(({ values }) => deciding.some((field) => field in values));
  const inForce = (edits: Edit[]) =>
    unique(relevant.flatMap((one) => (edits.some((edit) => edit.live && isVersionOf(one)(edit)) ? one.key : [])))
      .sort()
      .join();
  return divisions.map((division, i) => {
    const isUnseen = inForce(logs[1 - i]!) !== inForce(judgements);
    return {
      division: depends[i] || (isUnseen && isContested) ? division : undefined,
      isContested,
      isUnseen,
      edits: logs[i]!.filter((edit) => judgements.some((one) => isVersionOf(one)(edit))),
    };
  });
}

/** The values that give a word this division. */
export function valuesFor(word: Word, orthography: Orthography, division: Division) {
  const { morphemes, morphemeGlosses, segments, derivedSegments } = division;
  if (isDividedAlike(orthography.morphemes({ ...word, segments }), morphemes))
    return { segments, derivedSegments, morphemeGlosses };
  // The other side may have corrected the word, which is then divided as far as possible in this way.
  const anew = (!segments || derivedSegments) && segmentsAnew(word, morphemes, orthography);
  if (anew && isDividedAlike(orthography.morphemes({ ...word, ...anew }), morphemes))
    return { ...anew, morphemeGlosses };
  const written = withBoundaries(morphemes.flat().join(' '), boundariesOf(morphemes));
  return { segments: written, derivedSegments: false, morphemeGlosses };
}

/** Glosses that two people gave to different morphemes of a word are not in conflict. */
function joinedGlosses(versions: Edit[] = []): Values {
  const lists = versions.map(({ values }) => values['morphemeGlosses'] as string[]);
  const joined = joinValues('morphemeGlosses', lists) as string[];
  const fits = lists.every((glosses) => glosses.every((gloss, n) => !gloss || gloss === joined[n]));
  return versions.length && fits ? { morphemeGlosses: joined } : {};
}

/** Makes a word's morphemes those of the coding that is in force. `isContested` is as in `Dividing`. */
export function restateDivision(
  restater: Restater,
  copies: EditsOf[],
  id: string,
  wanted: Division | undefined,
  isContested: boolean,
): void {
  const { store } = restater;
  const word = store.require('word', id);
  const orthography = orthographyOf(store, word.language);
  const { conflicts } = foldEdits('word', editsOf(store, 'word', id));
  const isEnforced = wanted && (isContested || !isDividedAlike(wanted.morphemes, orthography.morphemes(word)));
  const values: Values = isEnforced
    ? valuesFor(word, orthography, wanted)
    : joinedGlosses(conflicts['morphemeGlosses']);

  // One may have corrected the IPA while the other split the word.
  const merged = { ...word, ...values };
  const wasDerived = (own: ReturnType<typeof wordIn>) =>
    own?.word.segments === merged.segments && hasDerivedSegments(own.word, own.orthography);
  if (
    merged.derivedSegments &&
    (isEnforced || !conflicts['segments']) &&
    copies.some((own) => wasDerived(wordIn(own, id)))
  ) {
    const before = orthography.morphemes(merged);
    const anew = segmentsAnew(merged, before, orthography);
    if (orthography.morphemes({ ...merged, ...anew }).length === before.length && anew.segments !== merged.segments)
      Object.assign(values, anew);
  }
  const changes = Object.entries(values).filter(
    ([field, value]) => field in conflicts || !sameData(value, (word as Values)[field]),
  );
  if (changes.length)
    restater.write(
      'word',
      id,
      Object.fromEntries(changes.map(([field, value]) => [field, [{ value, annotator: '' }]])),
    );
}
