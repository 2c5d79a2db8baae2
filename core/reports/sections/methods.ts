import { runLabel } from '../../runs/index.ts';
import { count } from '../../text/normalise.ts';
import { whole } from '../../text/numbers.ts';
import { paragraph, strong, typed, type Block } from '../document.ts';
import { isoDate, type Draft } from '../draft.ts';
import { collator } from '../pairs.ts';
import { listOf, shortHash } from '../wording.ts';

function lexiconSentence({ facts }: Draft): string {
  const links = [...facts.member, ...facts.pair];
  const origins = Object.entries({
    '': 'made by an annotator',
    imported: 'imported',
    bulk: 'proposed by the program and accepted in bulk',
    model: 'model-labelled and not checked by a linguist',
  }).flatMap(([basis, origin]) => {
    const n = links.filter((link) => link.basis === basis).length;
    return n ? `${whole(n)} ${n === 1 ? 'was' : 'were'} ${origin}` : [];
  });
  const size = `The lexicon had ${count(facts.word.length, 'word')} on ${isoDate(facts.time)}`;
  return links.length ? `${size}; of its set memberships and pair verdicts, ${listOf(origins)}.` : `${size}.`;
}

/** Describes what the other sections have used, so it is written after them. */
export function methodsSection(draft: Draft): Block[] {
  const { version, time, resource } = draft.facts;
  const year = new Date(time).getFullYear();
  draft.references.add(`Kinword. ${year}. Version ${version}. Computer program.`);
  const data = resource
    .filter(({ hash }) => draft.resources.has(hash))
    .map(({ kind, name, hash, licence, genre, size, languages }) => {
      const extent = `${count(size, kind === 'corpus' ? 'sentence' : 'word')} in ${listOf(languages.map(({ name }) => name))}`;
      const details = [genre, `content hash ${shortHash(hash)}`, `licence: ${licence || 'not recorded'}`].filter(
        Boolean,
      );
      return `The ${kind === 'corpus' ? 'corpus' : 'resource'} ${name} has ${extent} (${details.join('; ')}).`;
    });
  const sentences = [
    `The data were curated and analysed with Kinword ${version}.`,
    lexiconSentence(draft),
    ...data,
    ...draft.methods,
  ];
  return [
    paragraph(typed(sentences.join(' '))),
    ...[...draft.shownRuns.values()].map((run) =>
      paragraph(strong(`${runLabel(run)}. `), typed(run.method.text.join(' '))),
    ),
    paragraph(`When using these results, cite Kinword (${year}), the works named above and the makers of the data.`),
  ];
}

export const bibliographySection = (draft: Draft): Block[] =>
  [...draft.references].sort(collator.compare).map((entry) => ({ ...paragraph(typed(entry)), role: 'reference' }));
