import { needsEncoder, weigh } from '#core/divergence/evidence.ts';
import { mean, sum } from '#core/stats/basic.ts';
import { ranks } from '#core/stats/correlation.ts';
import { data, MODEL_HOME, startEngine } from '../../support/kinword.js';
import { timedCommandLine } from '../measure.js';
import { describeLists, fitWeights, importCorpus, withData, without } from './expert-lists.js';
import labels from './false-friends.json' with { type: 'json' };

function figures(rows, scores) {
  const places = ranks(scores.map((score) => score ?? 0));
  const foes = places.filter((_, i) => rows[i].falseFriend);
  const right = rows.map(({ falseFriend, weight }, i) => ((scores[i] ?? 0) >= 0.5 === falseFriend ? weight : 0));
  return {
    pairs: rows.length,
    balancedAccuracy: sum(right) / sum(rows.map(({ weight }) => weight)),
    auc: (mean(foes) - mean(places)) / (rows.length - foes.length) + 0.5,
  };
}

/** The encoder is left out where Kinword would not ask it. */
const asAsked = (rows) => rows.flatMap((row) => (needsEncoder(row.features) ? row : without([row], 'encoder')));

/** Each expert list, scored with weights that are fitted to the other two. Embeddings are kept between runs. */
export async function heldOutLists(bench, model) {
  const lists = await describeLists(await withData(), model.name);
  const settings = {
    'dictionary and encoder': ({ news }) => asAsked(without(news, 'corpus', 'static')),
    'dictionary alone': ({ news }) => without(news, 'corpus', 'static', 'encoder'),
    'encoder alone': ({ news }) => without(news, 'corpus', 'static', 'entries'),
    'dictionary, encoder and NTREX': ({ news }) => asAsked(without(news, 'static')),
  };
  const weights = lists.map((list) => fitWeights(lists.filter((other) => other !== list)));
  for (const [name, rowsOf] of Object.entries(settings)) {
    const results = lists.map((list, i) => {
      const own = { plain: weights[i].plain, encoders: { default: weights[i].encoder } };
      const result = figures(
        rowsOf(list),
        rowsOf(list).map(({ features }) => weigh(features, '', own).score),
      );
      bench.report(`${list.languages.join('–')} left out, ${name}`, result);
      return result;
    });
    bench.report(`mean, ${name}`, { balancedAccuracy: mean(results.map(({ balancedAccuracy }) => balancedAccuracy)) });
  }
}

const among = (cases, listed) => {
  const pairs = new Set(listed.split(' ').map((pair) => (pair.includes('/') ? pair : `${pair}/${pair}`)));
  return cases.filter(({ keys }) => pairs.has(keys.join('/'))).length;
};

/** Lists from an empty project, each with nothing cached, and from NTREX. The labels are a model's. */
export async function lookAlikes(bench) {
  for (const [pair, textbook] of Object.entries(labels.textbook)) {
    const [languages, kinword, worthTeaching] = [pair.split('-'), timedCommandLine(), labels.worthTeaching[pair]];
    await kinword('new', 'p.kinword');
    const list = () => kinword('divergence', 'p.kinword', '--languages', String(languages));
    const { result, ...timing } = await list();
    bench.report(`${pair} from nothing`, {
      ...timing,
      textbookPairs: textbook.split(' ').length,
      inFirst300: among(result.cases.slice(0, 300), textbook),
      ...(worthTeaching && { realInFirst50: among(result.cases.slice(0, 50), worthTeaching) }),
    });
    if (!worthTeaching) continue;
    bench.report(`${pair} again`, await list());
    const { a, b } = result.cases[0];
    bench.report(`${pair}, one case`, await kinword('case', 'p.kinword', a, b, '--languages', String(languages)));
    const { call, close } = await startEngine();
    await importCorpus(call, 'ntrex', languages);
    const { cases } = await call('divergence.score', { languages });
    bench.report(`${pair} from NTREX`, { realInFirst50: among(cases.slice(0, 50), worthTeaching) });
    await close();
  }
}

/** Cognates under one concept of IE-CoR are true friends, so every flag is a false alarm. */
export async function falseAlarms(bench) {
  const { call, close } = await startEngine({ home: MODEL_HOME });
  await call('lexicon.import', { files: [data('wordlists/cldf/iecor/cldf-metadata.json')] });
  for (const languages of [
    ['Polish', 'Czech'],
    ['Spanish', 'Italian'],
    ['German', 'Dutch'],
    ['Russian', 'Bulgarian'],
    ['Danish', 'Swedish'],
  ]) {
    const { cases } = await call('divergence.score', { languages });
    const concepts = await Promise.all(
      cases.map(({ words }) => Promise.all(words.map(async (id) => (await call('word.get', { id })).word.concept))),
    );
    const alike = cases.filter((_, i) => concepts[i][0] === concepts[i][1]);
    bench.report(`IE-CoR, ${languages.join('–')}`, {
      pairs: alike.length,
      flagged: alike.filter(({ falseFriend }) => falseFriend).length,
    });
  }
  await close();
}
