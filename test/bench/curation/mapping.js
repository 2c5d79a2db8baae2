// Maps the glosses of published lists to Concepticon, and compares the result with their compilers' IDs.
import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { GlossMapper, knownGlosses, mapperFor } from '#core/curation/concept-mapping.ts';
import { GLOSS_LANGUAGES } from '#core/curation/gloss.ts';
import { loadConcepticon } from '#core/text/concepticon.ts';
import { data, tempFile } from '../../support/kinword.js';
import { timedProgram } from '../measure.js';
import { processorTime } from '../proposals/peers.js';

function tableOf(dataset, name) {
  const text = dataset.endsWith('.zip')
    ? strFromU8(
        Object.values(unzipSync(fs.readFileSync(data(dataset)), { filter: (file) => file.name.endsWith(name) }))[0],
      )
    : fs.readFileSync(data(dataset, name), 'utf8');
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

const glossesOf = (dataset, column = 'Name') =>
  tableOf(dataset, 'parameters.csv').map((row) => [row[column], row.Concepticon_ID]);

/** One language's words in IE-CoR serve as glosses that Concepticon has not seen. */
function wordsOf(name) {
  const dataset = 'wordlists/cldf/iecor';
  const { ID } = tableOf(dataset, 'languages.csv').find((row) => row.Name === name);
  const forms = tableOf(dataset, 'forms.csv').filter((row) => row.Language_ID === ID);
  return tableOf(dataset, 'parameters.csv').map((concept) => {
    const word = forms.find((row) => row.Parameter_ID === concept.ID);
    return [word?.native_script || word?.Form, concept.Concepticon_ID];
  });
}

const { en: _english, zh: _chinese, ...SPOKEN } = GLOSS_LANGUAGES;

const listsOf = () => [
  ...['grollemundbantu', 'liusinitic', 'mannburmish', 'seabor', 'walworthpolynesian'].map((name) => [
    name,
    'en',
    glossesOf(`comparative/${name}.zip`),
  ]),
  ...['saenkoromance', 'iecor'].map((name) => [name, 'en', glossesOf(`wordlists/cldf/${name}`)]),
  ['liusinitic', 'zh', glossesOf('comparative/liusinitic.zip', 'Chinese_Gloss')],
  ...Object.entries(SPOKEN).map(([tag, name]) => ['words of iecor', tag, wordsOf(name), true]),
];

/** Concepticon's table counts most of these lists, so each list's own glosses are taken out of it once. */
function without(known, pairs) {
  const own = new Set(pairs.map(([gloss, id]) => `${id} ${gloss.toLowerCase()}`));
  return known.map(([id, lists, gloss]) => [id, lists - own.has(`${id} ${gloss}`), gloss]).filter(([, lists]) => lists);
}

export default async function (bench) {
  const concepticon = await loadConcepticon();
  const cases = [];
  for (const [name, language, given, isUnseen] of listsOf()) {
    const pairs = given
      .filter(([gloss, id]) => gloss && concepticon.get(id))
      .map(([gloss, id]) => [gloss, concepticon.get(id).id]);
    const known = without(await knownGlosses(language), isUnseen ? [] : pairs);
    cases.push({ name, language, known, glosses: pairs.map(([gloss]) => gloss), gold: pairs.map(([, id]) => id) });
  }
  const forPeers = cases.map(({ glosses, language, known }) => ({
    ...{ glosses, language },
    known: known.map(([id, lists, gloss]) => [id, lists, `${concepticon.get(id)?.gloss}///${gloss}`]),
  }));
  const script = path.join(import.meta.dirname, 'mapping-peer.py');
  const peers =
    bench.python && (await timedProgram(bench.python, [script, tempFile('in.json', JSON.stringify(forPeers))])).result;

  for (const [n, { name, language, known, glosses, gold }] of cases.entries()) {
    // Like pysem, it is timed with its table loaded.
    const mapper = new GlossMapper(concepticon, language, known);
    const { result, seconds } = processorTime(() => mapper.map(glosses));
    const bundled = await mapperFor(glosses);
    const firsts = (all) => all.map(({ candidates }) => candidates[0]?.id);
    const right = (ids) => ids.filter((id, i) => concepticon.get(id)?.id === gold[i]).length;
    const sure = result.filter((mapped) => mapped.sure).length;
    const { pysem, pyconcepticon } = peers?.[n] ?? {};
    bench.report(`mapping ${name}, ${language}`, {
      concepts: gold.length,
      recognised: bundled.language,
      accuracy: right(firsts(result)) / gold.length,
      withWholeTable: right(firsts(bundled.map(glosses))) / gold.length,
      inFirstFive:
        result.filter(({ candidates }, i) => candidates.some(({ id }) => id === gold[i])).length / gold.length,
      sure: sure / gold.length,
      rightIfSure: right(result.map((mapped) => mapped.sure && mapped.candidates[0].id)) / sure,
      seconds,
      ...(peers && {
        pysem: right(pysem.ids) / gold.length,
        pyconcepticon: right(pyconcepticon.ids) / gold.length,
        peerSeconds: Math.min(pysem.seconds, pyconcepticon.seconds),
      }),
    });
  }
}
