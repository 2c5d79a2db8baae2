import type { Checked } from '#core/contract/index.ts';
import { caseOf, isJudged, misleads, recordFinder } from '#core/divergence/cases.ts';
import { writtenMeaning } from '#core/divergence/features.ts';
import { ankiDeck, type CardPair } from '#core/divergence/flash-cards.ts';
import { suggest } from '#core/divergence/senses.ts';
import { lessonOf } from '#core/divergence/teaching.ts';
import { UserError } from '#core/errors.ts';
import { mapBoth } from '#core/meaning/both.ts';
import { writeFileAtomically } from '#db/files.ts';
import { englishDictionary } from '../resources/dictionaries.ts';
import type { PairResources } from './pair-resources.ts';
import { scoreList } from './score.ts';

export async function writeCards(resources: PairResources, { flagged, out, ...request }: Checked<'divergence.cards'>) {
  const { lexicon, languages, store } = resources;
  const { dictionaries, concepts } = await resources.knowledge();
  const recordOf = recordFinder(lexicon.records());
  const cases = (await scoreList(resources, request)).cases.map((pair) => caseOf(pair, recordOf(pair)));
  const unjudged = cases.filter(({ falseFriend, verdict }) => falseFriend && !verdict).slice(0, flagged);
  const pairs = [...cases.filter(({ verdict }) => misleads(verdict)), ...unjudged].map((pair): CardPair => {
    const record = recordOf(pair);
    const glosses = mapBoth(pair.words, (id) => writtenMeaning([store.get('word', id) ?? []].flat(), concepts));
    const lesson = lessonOf(record, glosses, suggest(pair.keys, dictionaries, englishDictionary()));
    return {
      words: mapBoth(lesson, ({ meaning, instead }, side) => ({
        language: languages[side].name,
        form: side ? pair.b : pair.a,
        meaning: meaning.text,
        instead: instead.text,
        examples: record?.quotes.flatMap(({ a, b }) => (side ? b : a) || []) ?? [],
      })),
      partial: pair.verdict ? pair.verdict === 'partial' : ['partial', 'equivalent'].includes(pair.suggested),
      unchecked: !isJudged(pair) || lesson.some(({ meaning, instead }) => meaning.unchecked || instead.unchecked),
    };
  });
  const complete = pairs.filter(({ words }) => words.every(({ meaning }) => meaning));
  if (!complete.length)
    throw new UserError(
      'There are no false friends with meanings to put on cards. Judge some pairs, or add flagged ones.',
    );
  await writeFileAtomically(out, ankiDeck(`False friends (${languages[0].name}–${languages[1].name})`, complete));
  return { pairs: complete.length, skipped: pairs.length - complete.length };
}
