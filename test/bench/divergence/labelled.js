// Look-alike pairs labelled from public dictionaries and glosses, for fitting and testing the false-friend score.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import zlib from 'node:zlib';
import { append, best, memoise } from '#core/collections.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { similarity } from '#core/text/levenshtein.ts';
import { fold } from '#core/text/normalise.ts';
import { data } from '../../support/kinword.js';

const WORDS = 25_000;

export const readLines = (file) => {
  const bytes = fs.readFileSync(data(file));
  return (file.endsWith('.gz') ? zlib.gunzipSync(bytes) : bytes).toString().normalize('NFC').split(/\r?\n/);
};

/** A MUSE dictionary in either direction, commonest words first. */
export const muse = memoise((languages) => {
  const file = (name) => `vectors/muse-dictionaries/${name}.txt.gz`;
  const forward = fs.existsSync(data(file(languages)));
  const entries = new Map();
  for (const line of readLines(file(forward ? languages : languages.split('-').reverse().join('-')))) {
    const [x, y] = line.split(/\s/);
    if (y) append(entries, forward ? x : y, forward ? y : x);
  }
  return entries;
});

const roots = (words) => new Set(words.map((word) => fold(word).slice(0, 4)));
const translations = (word, from, to) => (muse(`${from}-${to}`).get(word) ?? []).filter((other) => other !== word);
const meetIn = (pivot, [first, second], a, b) =>
  !roots(translations(a, first, pivot)).isDisjointFrom(roots(translations(b, second, pivot)));

/** Whether MUSE links two words, directly or through any third language. */
const linked = (languages, a, b) =>
  muse(languages.join('-')).get(a)?.includes(b) ||
  ['en', 'es', 'fr', 'it', 'pt'].some((pivot) => !languages.includes(pivot) && meetIn(pivot, languages, a, b));

const formOf = (a, b) => similarity(fold(a), fold(b));
const shuffled = (items) => [...permutation(items.length, seeded(1))].map((i) => items[i]);

/** As many true friends as false ones at each level of form similarity, so that spelling tells nothing. */
function balanced(pairs, most) {
  const bins = Map.groupBy(shuffled(pairs), ({ a, b }) => (a === b ? 'same' : Math.floor(formOf(a, b) * 10)));
  const couples = [...bins.values()].flatMap((bin) => {
    const [friends, foes] = [false, true].map((label) => bin.filter(({ falseFriend }) => falseFriend === label));
    return foes.slice(0, Math.min(most, friends.length)).map((foe, i) => [foe, friends[i]]);
  });
  return shuffled(couples).flat();
}

/** True friends are listed and share an English translation; false friends have translations, but nothing links them. */
export function musePairs(languages, mostPerBin = 150) {
  const [first, second] = languages.map((tag) =>
    [...muse(`${tag}-en`).keys()]
      .slice(0, WORDS)
      .filter((word) => word.length > 3 && translations(word, tag, 'en').length),
  );
  const deletions = (word) => [word, ...[...word].map((_, i) => word.slice(0, i) + word.slice(i + 1))];
  const index = new Map();
  for (const b of second) for (const key of deletions(fold(b))) append(index, key, b);
  const pairs = first.flatMap((a) => {
    const near = deletions(fold(a)).flatMap((key) => index.get(key) ?? []);
    const b = best(near, (other) => formOf(a, other) + similarity(a, other) / 100);
    if (!b || formOf(a, b) < 0.7) return [];
    if (!linked(languages, a, b)) return [{ a, b, falseFriend: true }];
    const sure = muse(languages.join('-')).get(a)?.includes(b) && meetIn('en', languages, a, b);
    return sure ? [{ a, b, falseFriend: false }] : [];
  });
  return balanced(pairs, mostPerBin);
}

/** Fourrier and Montariol's cognates, with their English glosses. */
export function glossedCognates([first, second]) {
  const pairs = new Map();
  for (const line of readLines('romance/fourrier-montariol/cognates_large_uniq_cog_manual.csv')) {
    const cells = line.split('\t');
    const [a, tagA, glossA, b, tagB, glossB] = cells[1] === first ? cells : [...cells.slice(3), ...cells.slice(0, 3)];
    if (tagA === first && tagB === second && glossA && glossB) pairs.set(`${a} ${b}`, { a, b, glossA, glossB });
  }
  return [...pairs.values()];
}

/** True friends share a gloss; false friends share no word of any gloss, and MUSE does not link them either. */
export function glossPairs(languages) {
  const wordsOf = (gloss) => roots(gloss.match(/\p{L}{3,}/gu)?.filter((word) => word !== 'the') ?? []);
  const pairs = glossedCognates(languages).flatMap((pair) => {
    const { a, b, glossA, glossB } = pair;
    if (formOf(a, b) < 0.6) return [];
    if (!new Set(glossA.split(';')).isDisjointFrom(new Set(glossB.split(';'))))
      return [{ ...pair, falseFriend: false }];
    return wordsOf(glossA).isDisjointFrom(wordsOf(glossB)) && !linked(languages, a, b)
      ? [{ ...pair, falseFriend: true }]
      : [];
  });
  return balanced(pairs, Infinity);
}

export const LANGUAGE_PAIRS = ['es-pt', 'es-it', 'fr-it', 'es-fr', 'it-pt'].map((pair) => pair.split('-'));

/** Half of the pairs, split by the first word's opening letters, so that a word's forms fall on one side. */
export const labelledPairs = (languages, half) =>
  [...musePairs(languages), ...glossPairs(languages)].filter(
    ({ a }) => hash('sha256', fold(a).slice(0, 4), 'buffer')[0] % 2 === (half === 'fitting' ? 0 : 1),
  );

const CORPORA = {
  bible: (tag) => `bible/${{ es: 'Spanish', pt: 'Portuguese', it: 'Italian', fr: 'French' }[tag]}.txt.gz`,
  ntrex: (tag) => `ntrex/newstest2019-ref.${{ es: 'spa', pt: 'por', it: 'ita', fr: 'fra' }[tag]}.txt`,
};

export const importCorpus = (call, name, languages = ['es', 'pt', 'it', 'fr']) =>
  call('corpus.import', { name, languages, files: languages.map((tag) => data('corpora', CORPORA[name](tag))) });
