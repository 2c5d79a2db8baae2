// Looks for a predicted form among a language's words, to find cognates whose meaning has shifted.
import { morphemes, withoutBoundaries } from '../../phonology/segments.ts';
import { editsFrom } from '../../text/levenshtein.ts';
import { append } from '../../collections.ts';
import { numberOf } from '../sounds.ts';
import type { Prediction } from './predictor.ts';

/** One sound may differ in a form of this many. */
const SOUNDS_AN_EDIT = 5;
/** Shorter forms match by chance too often. */
const LEAST_SOUNDS = 3;

const spelled = (sounds: readonly string[]) => String.fromCharCode(...withoutBoundaries(sounds).map(numberOf));

/** Finds the words, or morphemes of them, that are the predicted form or an alternative, or are one sound from a long one. */
export function formFinder<W extends { sounds: string[] }>(
  words: readonly W[],
): (prediction: Prediction) => { word: W; edits: number }[] {
  const byForm = new Map<string, W[]>();
  for (const word of words)
    for (const form of new Set([word.sounds, ...morphemes(word.sounds)].map(spelled))) append(byForm, form, word);
  // Two forms that are one edit apart have the same first or the same last two sounds.
  const byEdge = new Map<string, string[]>();
  const edges = (form: string) => [`<${form.slice(0, 2)}`, `${form.slice(-2)}>`];
  for (const form of byForm.keys()) for (const edge of edges(form)) append(byEdge, edge, form);
  return ({ sounds, alternatives }) => {
    const first = spelled(sounds);
    const exact = [first, ...alternatives.map((own) => spelled(own.sounds))].filter(
      ({ length }) => length >= LEAST_SOUNDS,
    );
    const near = first.length < SOUNDS_AN_EDIT ? [] : edges(first).flatMap((edge) => byEdge.get(edge) ?? []);
    const forms = [...exact.filter((form) => byForm.has(form)), ...near];
    if (!forms.length) return [];
    const distance = editsFrom(first);
    const found = forms
      .filter((form) => exact.includes(form) || (form.length === first.length && distance(form) < 2))
      .flatMap((form) => byForm.get(form)!.map((word) => ({ word, edits: distance(form) })));
    return found
      .sort((a, b) => a.edits - b.edits)
      .filter(({ word }, i) => found.findIndex((other) => other.word === word) === i);
  };
}
