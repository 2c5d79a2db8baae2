// Romance corpora made ready for mining, and the curated lists that mined pairs are checked against.
import fs from 'node:fs';
import { obtain, pairKey, unorderedPairs } from '../../../core/collections.ts';
import { findCandidates } from '../../../core/proposals/mining/mine.ts';
import { MiningVocabulary } from '../../../core/proposals/mining/vocabulary.ts';
import { matchKey } from '../../../core/text/normalise.ts';
import { Cache } from '../../../db/cache.ts';
import { openSnapshot } from '../../../db/store.ts';
import { Texts } from '../../../electron/engine/resources/texts.ts';
import { languagesFor } from '../../../electron/engine/proposals/languages.ts';
import { data, startEngine } from '../../support/kinword.js';

export const CORPORA = {
  NTREX: ['ron', 'fra', 'ita', 'spa', 'por'].map((code) => data(`corpora/ntrex/newstest2019-ref.${code}.txt`)),
  Bible: ['Romanian', 'French', 'Italian', 'Spanish', 'Portuguese'].map((name) => data(`corpora/bible/${name}.txt.gz`)),
};

const rowsOf = (file) =>
  fs
    .readFileSync(data('romance', file), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
const wordOf = (tag, form) => `${tag}:${matchKey(form, tag)}`;

/** Ab Antiquo's rows and Fourrier & Montariol's pairs, as each word's listed relatives. */
export function curatedRelatives() {
  const relatives = new Map();
  const link = (words) => {
    for (const word of words) for (const other of words) obtain(relatives, word, () => new Set()).add(other);
  };
  const tags = ['ro', 'fr', 'it', 'es', 'pt', 'la'];
  for (const row of rowsOf('ab-antiquo/romance-ortography.txt').slice(1))
    link(row.flatMap((form, i) => (form.trim().length && form !== '-' ? wordOf(tags[i], form) : [])));
  for (const kind of ['cog', 'bor'])
    for (const [a, first, , b, second] of rowsOf(`fourrier-montariol/cognates_large_uniq_${kind}_manual.csv`))
      if (second) link([wordOf(first, a), wordOf(second, b)]);
  return relatives;
}

/** What the lists say of a pair of words. */
export function verdictOn(relatives, a, b) {
  const [own, other] = [relatives.get(a), relatives.get(b)];
  if (!own || !other) return undefined;
  return { listed: own.has(b), connected: !own.isDisjointFrom(other), differs: a.slice(3) !== b.slice(3) };
}

/**
 * For each pair of a corpus's languages: the candidates that the lists can judge, and how many listed pairs are there to
 * find. With `aligned` false, the two vocabularies are searched without their sentences.
 */
export async function candidatesIn(corpus, relatives, aligned = true) {
  const kinword = await startEngine();
  await kinword.call('corpus.import', { files: CORPORA[corpus], name: corpus });
  await kinword.close();
  const store = openSnapshot(kinword.file);
  const texts = new Texts(store, new Cache(kinword.home));
  const sides = new Map();
  for (const language of languagesFor(store, texts.corpus().manifest.sides)) {
    const { text, stems } = await texts.stemmed(texts.corpus(), language);
    sides.set(
      language,
      new MiningVocabulary({
        tag: language.tag,
        keys: text.types,
        stems: aligned ? stems : text.types,
        names: text.names,
      }),
    );
  }
  const results = [...unorderedPairs([...sides.keys()])].map((languages) => {
    const [first, second] = languages.map((language) => sides.get(language));
    const [wordsA, wordsB] = [first, second].map(({ tag, keys }) => keys.map((key) => `${tag}:${key}`));
    const inSecond = new Set(wordsB);
    const groups = findCandidates(first, second, { bitext: aligned ? texts.corpus().bitext(...languages) : undefined })
      .map((group) =>
        group.map((pair) => ({
          ...pair,
          words: [wordsA[pair.a], wordsB[pair.b]],
          verdict: verdictOn(relatives, wordsA[pair.a], wordsB[pair.b]),
        })),
      )
      .filter((group) => group.some(({ verdict }) => verdict));
    const findable = wordsA.flatMap((a) =>
      [...(relatives.get(a) ?? [])].filter((b) => inSecond.has(b) && a.slice(3) !== b.slice(3)),
    );
    return { languages: pairKey(first.tag, second.tag), groups, findable: findable.length };
  });
  store.db.close();
  return results;
}
