// The sounds that the target may have at each site of a set, with the evidence for each.
import { compare, memoise, unique } from '../../collections.ts';
import { sum } from '../../stats/basic.ts';
import { normalised } from '../choice.ts';
import type { ComparedSet } from '../sets.ts';
import { CLASS_OF, NO_SOUND, numberOf } from '../sounds.ts';
import { CONTEXTS, counterparts, type Candidates } from './counterparts.ts';
import { outcomeOf, sitesOf, type KnownSites } from './known.ts';
import { Voters, VOTES } from './votes.ts';
import type { Heard } from './witnesses.ts';

export const SITE_FEATURES = [
  ...CONTEXTS.flatMap((context) => [`given the ${context}`, `given the ${context} (log)`]),
  'given all contexts',
  'given all contexts (log)',
  'given all contexts, in the surest witness',
  'given all contexts, in the most reliable witness',
  'witnesses raise its odds',
  'like witnesses have it',
  'reliable witnesses have it',
  'witnesses have its class',
  ...VOTES.flatMap(({ name }) => [`vote of ${name}`, `vote of ${name} (log)`, `vote of ${name}, by turnout`]),
  'no witness has it',
  'frequency (log)',
  'unattested',
  'nothing',
  'nothing added at an edge',
  'several sounds',
];

export interface SiteEvidence {
  column: number;
  outcomes: string[];
  /** The `SITE_FEATURES` of each outcome in turn. */
  features: Float32Array;
  /** The chance of each outcome by each witness alone. */
  byWitness: number[][];
}

const PER_VOTE = 4;
/** Keeps a logarithm finite. */
const FLOOR = 0.002;

const classOf = memoise((outcome: string) => CLASS_OF[outcome ? numberOf(outcome.split(' ')[0]!) : NO_SOUND]!);

function leading(votes: Float64Array, names: readonly string[]): string[] {
  const least = sum(votes) / 200;
  const found: number[] = [];
  for (let i = 0; i < votes.length; i++) if (votes[i]! > least) found.push(i);
  return found
    .sort((a, b) => votes[b]! - votes[a]! || compare(names[a]!, names[b]!))
    .slice(0, PER_VOTE)
    .map((i) => names[i]!);
}

/** The evidence for a set's word. If the set is a known one, it is left out of its own evidence. */
export function evidenceFor(known: KnownSites, set: ComparedSet, heard: Heard[]): SiteEvidence[] {
  const own = known.numberOfSet.get(set.id) ?? -1;
  const frequency = known.frequency.slice();
  for (let site = known.sets[own]?.first ?? Infinity; known.setAt[site] === own; site++)
    frequency[known.outcomeAt[site]!]!--;
  const voters = new Voters(known, heard, own);
  const placeOf = new Int32Array(known.outcomes.items.length);

  return sitesOf(heard.map(({ reflex }) => reflex)).map((column) => {
    const votes = voters.on(column);
    const found = heard.map(({ reflex }) => outcomeOf(reflex.cells[column]!));
    const outcomes = unique(['', ...found, ...votes.flatMap((vote) => leading(vote, known.outcomes.items))]);
    const numbers = outcomes.map((outcome) => known.outcomes.ids.get(outcome) ?? -1);
    placeOf.fill(outcomes.length);
    numbers.forEach((number, c) => number >= 0 && (placeOf[number] = c));
    const priors = numbers.map((number) => ((frequency[number] ?? 0) + 0.1) / (known.setAt.length + 5));
    const candidates: Candidates = { outcomes, placeOf, priors };
    const chances = heard.map((witness) => counterparts(known, witness, column, candidates, own));
    // The contexts overlap, so each counts by half.
    const byWitness = chances.map((all) =>
      normalised(all.map((p) => Math.sqrt(p[1]! * p[2]! * p[4]! * p[5]!) / p[0]!)),
    );
    const turnouts = votes.map(sum);

    const features = new Float32Array(outcomes.length * SITE_FEATURES.length);
    let at = 0;
    const put = (value: number | boolean) => void (features[at++] = Number(value));
    const mean = (value: (k: number) => number | boolean, by: 'weight' | 'likeness' = 'weight') => {
      let total = 0;
      for (let k = 0; k < heard.length; k++) total += heard[k]![by] * Number(value(k));
      return total;
    };
    outcomes.forEach((outcome, c) => {
      for (let context = 0; context < CONTEXTS.length; context++) {
        put(mean((k) => chances[k]![c]![context]!));
        put(mean((k) => Math.log(chances[k]![c]![context]! + FLOOR)));
      }
      put(mean((k) => byWitness[k]![c]!));
      put(mean((k) => Math.log(byWitness[k]![c]! + FLOOR)));
      put(Math.max(...byWitness.map((all) => all[c]!)));
      put(byWitness[0]![c]!);
      put(
        sum(chances.map((all) => Math.log((all[c]![0]! + 0.01) / (priors[c]! + 0.01)))) / Math.sqrt(9 * heard.length),
      );
      put(mean((k) => found[k] === outcome, 'likeness'));
      put(mean((k) => found[k] === outcome));
      put(mean((k) => classOf(found[k]!) === classOf(outcome)));
      votes.forEach((vote, v) => {
        const got = vote[numbers[c]!] ?? 0;
        put(got && got / turnouts[v]!);
        put(Math.log((got && got / turnouts[v]!) + 0.01));
        put(got / (turnouts[v]! + 1));
      });
      put(!found.includes(outcome));
      put(outcome ? Math.log(priors[c]!) / 3 : 0);
      put(outcome !== '' && !frequency[numbers[c]!]);
      put(!outcome);
      put(!outcome && (column === 0 || column === set.width - 1));
      put(outcome.includes(' '));
    });
    return { column, outcomes, features, byWitness };
  });
}
