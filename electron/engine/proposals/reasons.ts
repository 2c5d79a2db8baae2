import type { Reasons } from '#core/contract/proposals.ts';
import { type Aligned } from '#core/phonology/alignment/members.ts';
import { unorderedPairs } from '#core/collections.ts';
import { loanNotes } from '#core/comparison/index.ts';
import { concordance } from '#core/corpus/concordance.ts';
import { UserError } from '#core/errors.ts';
import { DEFAULTS, glossOf, type Language, type Mention, type Proposal, type Word } from '#core/lexicon/records.ts';
import { Orthography, PLAIN_ORTHOGRAPHY } from '#core/phonology/orthography.ts';
import { corpusOf } from '#core/proposals/run.ts';
import { correspondencesOf, countCorrespondences, featureNotes } from '#core/proposals/support.ts';
import { evenSample } from '#core/stats/sample.ts';
import { count, matchKey } from '#core/text/normalise.ts';
import { whole } from '#core/text/numbers.ts';
import { alignerOf } from '#db/alignments.ts';
import { pairId } from '#db/ids.ts';
import { allProposals } from '#db/proposals/queue.ts';
import { labelOfSet } from '#db/queries/set-labels.ts';
import type { Store } from '#db/store.ts';
import { Texts } from '../resources/texts.ts';
import type { Context } from '../runtime/context.ts';

const MOST_WITNESSES = 500;
const MOST_PAIRS = 3;

function aligned(
  store: Store,
  { id = '', language, form, morpheme = 0, segments }: Mention,
  orthography: Orthography,
): Aligned<Word> {
  const word = store.get('word', id) ?? { ...DEFAULTS.word, id, language, form };
  return {
    word: segments ? { ...word, segments } : word,
    member: { alignment: '', morpheme },
    orthography: segments ? PLAIN_ORTHOGRAPHY : orthography,
  };
}

function orthographyOf(store: Store, id: string): Orthography {
  const language = store.get('language', id);
  return language ? new Orthography(language) : PLAIN_ORTHOGRAPHY;
}

/** The correspondences in a sample of two languages' curated sets and likely proposals. */
function witnesses({ project, store }: Context, languages: [string, string], proposal: Proposal) {
  return project.remember(`witnesses ${proposal.run} ${languages.join()}`, ['language'], () => {
    const sql = `SELECT x.word AS a, y.word AS b FROM member x JOIN member y USING (cognateSet)
      JOIN word v ON v.id = x.word JOIN word w ON w.id = y.word
      WHERE v.language = ? AND w.language = ? AND NOT x.morpheme AND NOT y.morpheme LIMIT ${MOST_WITNESSES}`;
    const curated = store
      .query<{ a: string; b: string }>(sql, ...languages)
      .map(({ a, b }) => [a, b].map((id, i): Mention => ({ id, language: languages[i]!, form: '' })));
    const proposed = allProposals(store)
      .filter(({ status, confidence, features }) => status !== 'rejected' && confidence >= 0.7 && !features['name'])
      .map(({ words }) => languages.flatMap((id) => words.find(({ language, form }) => form && language === id) ?? []))
      .filter((pair) => pair.length === 2);
    const orthographies = languages.map((id) => orthographyOf(store, id));
    const sample = evenSample(proposed, 2 * MOST_WITNESSES);
    return countCorrespondences(
      [...curated, ...sample].map((pair) => pair.map((mention, i) => aligned(store, mention, orthographies[i]!))),
      alignerOf(store),
    );
  });
}

/** How a mined pair's words are used in its corpus. A corpus that is not on this computer is only noted. */
async function usage(
  { store, cache }: Context,
  { scope, words }: Proposal,
): Promise<Pick<Reasons, 'notes' | 'examples'>> {
  const languages = words.flatMap(({ language }) => store.get('language', language) ?? []);
  if (corpusOf(scope) === undefined || languages.length !== 2) return { notes: [], examples: [] };
  try {
    const texts = new Texts(store, cache);
    const corpus = texts.corpus(corpusOf(scope));
    const [a = [], b = []] = await Promise.all(
      languages.map(async (language, i) =>
        (await texts.stemmed(corpus, language)).formsOf(matchKey(words[i]!.form, language.tag)),
      ),
    );
    const bitext = corpus.bitext(...(languages as [Language, Language]));
    const { counts, examples } = concordance(bitext, a, b, 'both', 3);
    const apart = counts.both
      ? []
      : (['first', 'second'] as const).flatMap((side) => concordance(bitext, a, b, side, 1).examples);
    const note = `In ${corpus.name}, forms of ${words[0]!.form} are in ${count(counts.first + counts.both, 'sentence')} and of ${words[1]!.form} in ${(counts.second + counts.both).toLocaleString('en')}; they stand opposite each other in ${whole(counts.both)}.`;
    return { notes: [note], examples: [...examples, ...apart] };
  } catch (error) {
    if (error instanceof UserError) return { notes: [error.message], examples: [] };
    throw error;
  }
}

export async function reasonsFor(context: Context, id: string): Promise<Reasons> {
  const { store } = context;
  const proposal = store.get('proposal', id);
  if (!proposal) throw new UserError(`There is no such proposal in the project: ${id}.`);
  const items = proposal.words.map((mention) => aligned(store, mention, orthographyOf(store, mention.language)));
  const align = alignerOf(store);
  const { rows } = align(items);

  const donor = proposal.words.find(({ isDonor }) => isDonor);
  const differing = [...unorderedPairs(items.slice(0, 40))].filter(
    ([a, b]) =>
      b.word.form &&
      (!donor || b.word.language === donor.language) &&
      a.word.language !== b.word.language &&
      correspondencesOf([a, b], align).length,
  );
  const correspondences = evenSample(differing, MOST_PAIRS).flatMap((pair) => {
    const languages: [string, string] = [pair[0].word.language, pair[1].word.language];
    const known = witnesses(context, languages, proposal);
    const own = pair.map(({ word }) => word.form).join(' – ');
    return correspondencesOf(pair, align).flatMap((sounds) => {
      const others = [...(known.get(sounds.join(' ')) ?? [])].filter((example) => example !== own);
      return others.length ? { languages, sounds, count: others.length, examples: others.slice(0, 3) } : [];
    });
  });

  const { notes, examples } = await usage(context, proposal);
  const [a = '', b = ''] = items.map(({ word }) => word.id);
  const verdict = proposal.kind === 'pair' && store.get('pair', pairId(a, b))?.relation;
  const setOf = ({ word, member }: Aligned<Word>) =>
    store.where('member', 'word', [word.id]).find(({ morpheme }) => morpheme === member.morpheme)?.cognateSet;
  return {
    id,
    rows: items.map((item, i) => {
      const set = setOf(item);
      return {
        sounds: rows[i]!,
        gloss: glossOf(item.word) || (store.get('concept', item.word.concept)?.name ?? ''),
        set: set ? labelOfSet(store, store.get('cognateSet', set)) : '',
      };
    }),
    correspondences: correspondences.sort((x, y) => y.count - x.count),
    notes: [
      ...(verdict ? [`The project already has this pair as ${verdict}; that stays.`] : []),
      ...notes,
      ...(donor
        ? loanNotes(proposal.features, store.get('language', donor.language)?.name ?? 'the donor', Boolean(donor.id))
        : featureNotes(proposal)),
    ],
    examples,
  };
}
