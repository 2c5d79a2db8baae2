// Loans from a named donor, between families and within one, beside LingPy and LingRex.
import { best, memoise, range } from '#core/collections.ts';
import { loansBetweenFamilies } from '#core/comparison/loans/between-families.ts';
import { loansFrom } from '#core/comparison/loans/from-donor.ts';
import { loansWithinFamily } from '#core/comparison/loans/within-family.ts';
import { finish } from '#core/comparison/work.ts';
import { bCubed } from '#core/stats/agreement.ts';
import { mean } from '#core/stats/basic.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { analyse, codedWords } from '../../fit/comparison/irregular.js';
import { southChinaLoans, spanishLoans } from '../../fit/comparison/loan-lists.js';
import { fitLoans, languageOf, shortLists, spanishBorrowers } from '../../fit/comparison/loans.js';
import { processorTime } from '../proposals/peers.js';
import { askPeer } from './peer.js';

function scoresOf(found, words) {
  const [right, loans] = [found, words].map((own) => own.filter(({ isLoan }) => isLoan).length);
  return { precision: right / found.length, recall: right / loans, f1: (2 * right) / (found.length + loans) };
}

/** LingPy's distance from the nearest Spanish translation, with the threshold that is best for the other languages. */
async function peerLoans(python, all) {
  const translations = Map.groupBy(
    all.filter(({ language }) => language === 'Spanish'),
    ({ concept }) => concept,
  );
  const words = all.filter(({ language }) => language !== 'Spanish');
  const pairs = words.flatMap((word) => (translations.get(word.concept) ?? []).map((source) => [word, source]));
  const { answer } = await askPeer(
    python,
    'donor',
    pairs.map((pair) => pair.map(({ sounds }) => sounds)),
  );
  const under = (threshold, own) => [
    ...new Set(pairs.filter(([word], i) => answer[i] <= threshold && own(word)).map(([word]) => word)),
  ];
  const found = [...new Set(words.map(({ language }) => language))].flatMap((held) => {
    const isOther = ({ language }) => language !== held;
    const threshold = best(
      range(30).map((n) => 0.2 + n / 100),
      (own) => scoresOf(under(own, isOther), words.filter(isOther)).f1,
    );
    return under(threshold, (word) => !isOther(word));
  });
  return { peerF1: scoresOf(found, words).f1 };
}

export async function fromDonor({ report, python }) {
  const list = spanishLoans();
  const { result: borrowers, seconds } = processorTime(() => spanishBorrowers(list));
  const lists = [borrowers, ...shortLists(list).map((own) => own.borrowers)];
  const without = memoise((language) =>
    fitLoans(lists.map((all) => all.filter((other) => languageOf(other) !== language))),
  );
  const loansOf = (language, among) =>
    loansFrom('Spanish', among, without(language)).filter(
      ({ words, confidence }) => words[0].language === language && confidence > 0.5,
    );
  for (const [size, drawn] of Map.groupBy(shortLists(list, 100), (own) => own.size)) {
    const all = drawn.flatMap((own) => own.borrowers);
    const loans = all.flatMap((alone) => loansOf(languageOf(alone), [alone]));
    report(`Spanish loans in lists of ${size} concepts, each language alone and left out`, {
      ...scoresOf(
        loans.map(({ words }) => words[0]),
        all.flatMap(({ words }) => words.map(({ spoken }) => spoken.word)),
      ),
      confidence: mean(loans.map(({ confidence }) => confidence)),
    });
  }
  const found = borrowers.map(languageOf).flatMap((language) => {
    const own = loansOf(language, borrowers);
    report(
      `Spanish loans, ${language} left out`,
      scoresOf(
        own.map(({ words }) => words[0]),
        list.words.filter((word) => word.language === language),
      ),
    );
    return own;
  });
  const named = found.filter(({ words, sources }) => words[0].isLoan && sources.length);
  report('Spanish loans, all four languages', {
    ...scoresOf(
      found.map(({ words }) => words[0]),
      list.words,
    ),
    sourceRight: mean(
      named.map(({ words, sources }) =>
        Number(words[0].row.Donor_Value.toLowerCase().slice(0, 3) === sources[0].row.Form.toLowerCase().slice(0, 3)),
      ),
    ),
    seconds,
    ...(python && (await peerLoans(python, list.words))),
  });
  const unnamed = finish(loansBetweenFamilies(list.words)).filter(({ words, sources }) =>
    [...words, ...sources].some(({ isLoan }) => isLoan),
  );
  report('Spanish loans, with no donor named', {
    directionRight: mean(unnamed.map(({ donorLanguage }) => Number(donorLanguage === 'Spanish'))),
  });
}

export async function betweenFamilies({ report, python }) {
  const { words } = southChinaLoans();
  const score = (groupOf) =>
    bCubed(
      words.map((word, i) => ({
        language: word.language,
        gold: word.gold ?? word.id,
        test: groupOf(word, i) || word.id,
      })),
    ).f;
  report('Loans between families, the published groups', { bCubed: score(({ published }) => published) });
  for (const [name, field] of [
    ['with the experts’ sets', 'expertSet'],
    ['with LingRex’s sets', 'detectedSet'],
    ['with no sets', ''],
  ]) {
    // A few of the experts' sets span families, which would give their loans away.
    const given = words.map((word) => ({
      ...word,
      set: field ? `${word.family} ${word.concept} ${word[field]}` : undefined,
    }));
    const { result: loans, seconds } = processorTime(() => finish(loansBetweenFamilies(given)));
    const groups = new Map(
      loans.flatMap(({ words: own, sources }) =>
        [...own, ...sources].map(({ id }) => [id, `from ${sources.map((word) => word.id).sort()[0]}`]),
      ),
    );
    const numbers = [...new Set(given.map(({ set }) => set))];
    const peer =
      python &&
      field &&
      (await askPeer(
        python,
        'loans',
        given.map(({ row: _, ...word }) => ({ ...word, set: numbers.indexOf(word.set) + 1 })),
      ));
    report(`Loans between families, ${name}`, {
      bCubed: score(({ id }) => groups.get(id)),
      fromSinoTibetan: mean(loans.map(({ sources }) => Number(sources[0].family === 'Sino-Tibetan'))),
      seconds,
      ...(peer && { peerBCubed: score((_, i) => peer.answer[i]), peerSeconds: peer.seconds }),
    });
  }
}

/** No list here has such loans marked, so some are planted: one language is given a tenth of another's words. */
export function withinFamily({ report }) {
  const all = codedWords('walworthpolynesian');
  const loansIn = (words) => {
    const { patterns, scored } = analyse(words);
    return finish(loansWithinFamily(patterns, scored, () => true));
  };
  report('Loans within Polynesian, as it is', { proposed: loansIn(all).length, words: all.length });
  const rows = [
    ['Tahitian', 'Rapanui'],
    ['Samoan', 'Tongan'],
    ['Tongan', 'Niuean'],
    ['Maori', 'Rarotongan'],
    ['Hawaiian', 'Maori'],
  ].map(([donor, borrower], seed) => {
    const sourceOf = (word) => all.find(({ language, set }) => language === donor && set === word.set);
    const differing = all.filter(
      (word) => word.language === borrower && sourceOf(word) && sourceOf(word).sounds.join() !== word.sounds.join(),
    );
    const planted = new Set([...permutation(differing.length, seeded(seed)).slice(0, 20)].map((n) => differing[n].id));
    const byId = new Map(all.map((word) => [word.id, word]));
    const loans = loansIn(
      all.map((word) => (planted.has(word.id) ? { ...word, sounds: sourceOf(word).sounds } : word)),
    );
    const [own, hits] = [
      loans.filter(({ word }) => byId.get(word).language === borrower),
      loans.filter(({ word }) => planted.has(word)),
    ];
    return {
      planted: planted.size,
      proposed: own.length,
      found: hits.length,
      donorRight: hits.filter(({ source }) => byId.get(source).language === donor).length,
    };
  });
  report(
    'Loans planted in five Polynesian languages',
    Object.fromEntries(Object.keys(rows[0]).map((key) => [key, rows.reduce((total, row) => total + row[key], 0)])),
  );
}
