import { memoise, unique } from '#core/collections.ts';
import { FLAGS } from '#core/intelligibility/inputs.ts';
import { readSentences, splitSentences, type Reading, type Understanding } from '#core/intelligibility/reading.ts';
import { chooser } from '#core/intelligibility/score.ts';
import { tokenise } from '#core/text/tokenise.ts';
import type { PlannedCell } from './inputs.ts';
import type { Study } from './study.ts';

/** Any text as a cell's listener meets it, with the words and the evidence of that cell. */
export async function readingOf(study: Study, cell: PlannedCell, text: string): Promise<Reading> {
  const side = study.side(cell.speaker);
  const { tag } = side.words.language;
  const [matcher, { counts }, sentences] = [await side.matcher(), await side.counting(), splitSentences(text)];
  const keys = unique(sentences.flatMap((sentence) => tokenise(sentence, tag).map(({ key }) => key)));
  const matches = new Map(keys.map((key) => [key, matcher.match(key)]));
  const met = [...matches].flatMap(([key, match]) => (match ? { key, ...match } : []));
  const { speaker, listener, links, relatives, index } = await study.prepare(cell, met);
  const { choose } = chooser(relatives, index);
  const traps = Map.groupBy(
    links.filter(([, , flags]) => flags & FLAGS.falseFriend),
    ([a]) => a,
  );
  const understand = (key: string): Understanding => {
    const match = matches.get(key);
    if (!match) return { falseFriends: [] };
    const falseFriends = unique(
      match.words.flatMap((word) => traps.get(word) ?? []).map(([, b]) => listener.words.forms[b]!),
    );
    const chosen = choose(match, key);
    if (!chosen) return { falseFriends };
    const { relative, ...rating } = chosen;
    const [a, b] = [speaker.words.ids[relative.a]!, listener.words.ids[relative.b]!];
    const [formA, formB] = [speaker.words.forms[relative.a]!, listener.words.forms[relative.b]!];
    return { falseFriends, relative: { ...rating, a, b, formA, formB } };
  };
  return readSentences(sentences, tag, counts, memoise(understand));
}
