import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { range } from '#core/collections.ts';
import { firstForm } from '#core/comparison/lexicon.ts';
import { environmentsOf } from '#core/comparison/patterns/environments.ts';
import { applyRule, findRule, logChanceOfOverlap } from '#core/comparison/patterns/rules.ts';
import { formFinder } from '#core/comparison/prediction/shifted.ts';
import { changeCost } from '#core/comparison/reconstruction/directions.ts';
import { END, NO_SOUND, numberOf, SOUNDS, START } from '#core/comparison/sounds.ts';
import { finish, once } from '#core/comparison/work.ts';
import { seeded } from '#core/stats/random.ts';

const around = (before, sound, after) =>
  environmentsOf({
    sound: numberOf(sound),
    before: before ? numberOf(before) : START,
    after: after ? numberOf(after) : END,
    distant: END,
  });

test('the exact test agrees with SciPy’s hypergeometric distribution', () =>
  assert.ok(Math.abs(Math.exp(logChanceOfOverlap(7, 10, 12, 40)) - 0.003288967585382247) < 1e-12));

test('a conditioned reflex is stated by the widest class that explains it', () => {
  const ruleFor = (reflex) => {
    const contexts = ['', 'a', 'u', 'n'].flatMap((before) =>
      ['i', 'e', 'a', 'o', 'u', 'r', ''].map((after) => [before, after]),
    );
    const cases = [...contexts, ...contexts].map(([before, after]) => ({
      sound: numberOf(reflex(before, after)),
      environments: around(before, 'k', after),
    }));
    const rule = findRule(cases);
    assert.ok(cases.every(({ sound, environments }) => applyRule(rule, environments) === sound));
    return rule.conditioned.map(({ sound, environment }) => `${SOUNDS[sound]} ${environment}`).join();
  };
  assert.equal(
    ruleFor((_, after) => (/[ie]/.test(after) ? 'tʃ' : 'k')),
    'tʃ before front vowels',
  );
  assert.equal(
    ruleFor((_, after) => (after ? 'k' : 'ʔ')),
    'ʔ finally',
  );
  assert.equal(
    ruleFor((before, after) => (/[au]/.test(before) && /[aeiou]/.test(after) ? 'g' : 'k')),
    'g between vowels',
  );
});

test('reflexes that vary at random are given no condition', () => {
  const holds = (seed) => {
    const random = seeded(seed);
    const pick = (sounds) => sounds[Math.floor(random() * sounds.length)];
    const cases = range(40).map(() => ({
      sound: numberOf(pick('kkx')),
      environments: around(pick('aeiounr'), 'k', pick('aeiounr')),
    }));
    assert.deepEqual(findRule(cases).conditioned, []);
  };
  return fc.assert(fc.property(fc.nat(), holds), { seed: 1, numRuns: 50 });
});

test('the usual direction of a change costs less than its reverse', () => {
  const [number, cost] = [(sound) => (sound ? numberOf(sound) : NO_SOUND), (a, b) => changeCost(a)(b)];
  for (const change of ['p>f', 'k>tʃ', 's>h', 't>ʔ', 'h>', 'a>ə']) {
    const [from, to] = change.split('>').map(number);
    assert.ok(cost(from, to) < cost(to, from), change);
  }
});

test('a predicted form is found as a word or a morpheme, and a long one with one other sound', () => {
  const words = ['t a m a', 'f a i + t a m a', 'm a n a w a', 'm a'].map((text) => ({ sounds: text.split(' ') }));
  const found = (text) =>
    formFinder(words)({ sounds: text.split(' '), alternatives: [] }).map(({ word }) => words.indexOf(word));
  assert.deepEqual(['t a m a', 'm a n a v a', 't a n a', 'm a'].map(found), [[0, 1], [2], [], []]);
});

test('an etymon is compared by its first form, without what is optional', () =>
  assert.deepEqual(['*ta(ŋ)i, *tai', '? *-mata-', '*nokt- ~ *nekt-'].map(firstForm), ['tai', 'mata', 'nokt']));

test('shared work is done once, is carried on by whoever asks next, and starts again after a failure', () => {
  let starts = 0;
  const work = once(function* () {
    if (++starts === 1) throw new Error('first');
    yield 0.5;
    return starts;
  });
  assert.throws(() => finish(work()), /first/);
  assert.equal(work().next().value, 0.5);
  assert.deepEqual([finish(work()), finish(work())], [2, 2]);
});
