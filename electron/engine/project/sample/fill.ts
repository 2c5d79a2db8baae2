import { identifyLanguage } from '#core/text/languages.ts';
import { writeManifest } from '#db/corpus/corpus.ts';
import { TextWriter } from '#db/corpus/text-writer.ts';
import { resourceId } from '#db/ids.ts';
import { planImport } from '#db/importing/plan.ts';
import { SAMPLE_ANNOTATOR } from '#db/schema.ts';
import { declarationIn } from '#models/declaration.ts';
import type { Job } from '../../runtime/job.ts';
import { sampleLexicon } from './lexicon.ts';
import { sampleStudy } from './study.ts';

const CORPUS_LANGUAGES = ['ro', 'it', 'fr', 'es', 'pt', 'en'];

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
  added.push({ table: 'resource', id: resourceId('corpus', values.name), values }, ...sampleStudy());
  await job.apply({ label: 'Make the sample', annotator: SAMPLE_ANNOTATOR, added });
}
