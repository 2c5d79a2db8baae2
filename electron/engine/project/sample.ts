import fs from 'node:fs';
import { Draft, type DraftWord } from '#core/formats/draft.ts';
import { parseDelimited } from '#core/formats/grid.ts';
import { withoutRemarks } from '#core/formats/table/view.ts';
import { sensesOf } from '#core/lexicon/records.ts';
import { identifyLanguage } from '#core/text/languages.ts';
import { writeManifest } from '#db/corpus/corpus.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { resourceId } from '#db/ids.ts';
import { planImport } from '#db/importing/plan.ts';
import { SAMPLE_ANNOTATOR } from '#db/schema.ts';
import { declarationIn } from '#models/declaration.ts';
import type { Job } from '../runtime/job.ts';

const CORPUS_LANGUAGES = ['ro', 'it', 'fr', 'es', 'pt', 'en'];

const rowsOf = (name: string) => {
  const text = fs.readFileSync(new URL(import.meta.resolve(`#resources/${name}`)), 'utf8');
  return withoutRemarks(parseDelimited(text, name)).rows.map(({ cells }) => cells);
};

function sampleLexicon(): Draft {
  const draft = new Draft();
  const words = new Map<string, DraftWord>();
  const word = (tag: string, form: string, gloss = '') => {
    const made = draft.sharedWord({ language: draft.language(tag), form, senses: sensesOf(gloss), line: 0 });
    return words.set(`${tag} ${form}`, made).get(`${tag} ${form}`)!;
  };
  const [[, , ...tags] = [], ...rows] = rowsOf('sample-lexicon.tsv');
  for (const [etymon, gloss, ...cells] of rows) {
    const cognateSet = draft.set({ etymon, etymonLanguage: 'Latin', gloss });
    cells.forEach((cell, i) => {
      const [, form = '', star, own] = /^([^*=]+)(\*)?(?:=(.*))?$/.exec(cell) ?? [];
      if (form === '-') return;
      const member = word(tags[i] ?? '', form, own ?? gloss);
      draft.members.push({ word: member, cognateSet });
      if (star) draft.borrowings.push({ word: member });
    });
  }
  for (const [tagA = '', a = '', tagB = '', b = '', note = ''] of rowsOf('sample-false-friends.tsv')) {
    const [senseA = '', senseB = ''] = [...note.matchAll(/‘([^’]*)’/g)].map(([, gloss]) => gloss);
    const side = (tag: string, form: string) => words.get(`${tag} ${form}`) ?? word(tag, form);
    const relation = note.includes('not cognate') ? 'unrelated' : 'related';
    draft.pairs.push({
      a: side(tagA, a),
      b: side(tagB, b),
      relation,
      meaning: 'false-friend',
      senseA,
      senseB,
      note: note.replace(/^‘[^’]*’ against ‘[^’]*’[;,.]?\s*/, ''),
    });
  }
  return draft;
}

/** A paragraph a line. The translations divide the preamble differently, so it is one long line, and comes last. */
function declaration(tag: string): string[] {
  const { preamble, articles } = declarationIn(tag);
  return [...articles.values(), preamble.join(' ')].flat();
}

export async function fillSample(job: Job): Promise<void> {
  job.progress(null, 'Making the sample');
  const { added } = planImport(await job.project(), sampleLexicon(), {
    as: 'judgements',
    basis: 'model',
    correct: false,
    restore: false,
  });
  const sides = CORPUS_LANGUAGES.map((tag) => {
    const writer = new TextWriter(job.cache, tag);
    writer.add(declaration(tag));
    return { ...identifyLanguage(tag), ...writer.finish() };
  });
  const { hash, summary } = writeManifest(job.cache, sides, sides[0]!.sentences);
  const values = {
    name: 'UDHR',
    hash,
    languages: sides.map(({ tag, name }) => ({ tag, name })),
    size: summary.sentences,
    files: ['the sample project'],
    licence: 'Universal Declaration of Human Rights, United Nations, from UDHR in Unicode',
    genre: 'legal',
  };
  added.push({ table: 'resource', id: resourceId('corpus', values.name), values });
  await job.apply({ label: 'Make the sample', annotator: SAMPLE_ANNOTATOR, added });
}
