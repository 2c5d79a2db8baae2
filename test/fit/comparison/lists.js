// The coded lists on which comparison is fitted and measured, read straight from their files.
import fs from 'node:fs';
import { alignMembers, compareSet } from '#core/comparison/sets.ts';
import { alignerFrom, countMembers } from '#core/phonology/alignment/members.ts';
import { PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import { parseSegments } from '#core/phonology/segments.ts';
import { permutation, seeded } from '#core/stats/random.ts';
import { morphemesOf, tableWords } from '../detection/lexibank.js';
import { data } from '../../support/kinword.js';

const asMember = ({ id = '', language, sounds }) => ({
  id,
  language,
  word: { form: '', ipa: '', segments: sounds.join(' ') },
  member: { morpheme: 0, alignment: '' },
  orthography: PLAIN_ORTHOGRAPHY,
});

/** Aligns sets, each an ID and its words, as a project would. `compare` aligns another and learns nothing from it. */
export function alignList(list) {
  const sample = list.filter(({ words }) => words.length > 1).slice(0, 1000);
  const align = alignerFrom(sample.map(({ words }) => countMembers(words.slice(0, 48).map(asMember))));
  const compare = ({ id, words }) => compareSet(id, alignMembers(words.map(asMember), align));
  return { sets: list.map(compare), compare };
}

/** A table with a set a row and a language a column. `wanted` is the language whose cell is a question mark. */
function readSets(file) {
  const lines = fs.readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);
  const [[, ...languages], ...rows] = lines.map((line) => line.split('\t'));
  return rows.map(([id, ...cells]) => ({
    id,
    wanted: languages[cells.indexOf('?')],
    words: cells
      .map((cell, i) => ({ language: languages[i], sounds: parseSegments(cell) }))
      .filter(({ sounds }) => sounds.length),
  }));
}

/** The datasets of the SIGTYP 2022 task. Each question is a set that lacks a language, with the word that it lacks. */
export const reflexTasks = () =>
  fs.readdirSync(data('comparative/reflexes')).map((name) => {
    const read = (part) => readSets(data('comparative/reflexes', name, `${part}.tsv`));
    const answers = new Map(read('solutions').map(({ id, words }) => [id, words[0].sounds]));
    const questions = read('test').map((set) => ({ ...set, answer: answers.get(set.id) }));
    return { name, training: read('training'), questions };
  });

export const PROTO_LANGUAGES = { carvalhopurus: 'ProtoPurus', yanglalo: 'ProtoLalo', meloniromance: 'Latin' };

/** A family's sets of morphemes that have a proto-form and a reflex, with each language's first word. */
export function protoSets(name) {
  const words = morphemesOf(tableWords(`comparative/reconstruction/${name}.tsv`, 'COGIDS'));
  return [...Map.groupBy(words, ({ root }) => root)]
    .map(([id, own]) => ({
      id,
      words: [...Map.groupBy(own, ({ language }) => language).values()].map(([first]) => first),
    }))
    .filter(({ words }) => words.length > 1 && words.some(({ language }) => language === PROTO_LANGUAGES[name]));
}

/** Hides a tenth of a family's sets, as List, Forkel & Hill (2022) do. */
export function reconstructionTask(name, seed) {
  const [all, wanted] = [protoSets(name), PROTO_LANGUAGES[name]];
  const hidden = new Set(permutation(all.length, seeded(seed)).slice(0, Math.round(all.length / 10)));
  const questions = [...hidden].map((n) => ({
    id: all[n].id,
    wanted,
    words: all[n].words.filter(({ language }) => language !== wanted),
    answer: all[n].words.find(({ language }) => language === wanted).sounds,
  }));
  return { name, training: all.filter((_, n) => !hidden.has(n)), questions };
}
