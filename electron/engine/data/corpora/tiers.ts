import { range } from '#core/collections.ts';
import { columnOf, joinByTime } from '#core/corpus/joins.ts';
import type { Tier } from '#core/formats/prose/elan.ts';
import type { TimeSpan } from '#core/formats/prose/passages.ts';

interface Utterance {
  time: TimeSpan;
  /** Its text in each language. */
  cells: string[];
}

/**
 * The lines of one recording in each language. Tiers with the same root match line for line. Speakers of one language
 * take turns, and tiers that have no language in common are joined by time or, without times, in order.
 */
export function tierColumns(tiers: Tier[], languageOf: (tier: Tier) => number, languages: number): string[][] {
  const tracks: { languages: number[]; utterances: Utterance[] }[] = [];
  for (const group of Map.groupBy(
    tiers.filter((tier) => languageOf(tier) >= 0),
    ({ root }) => root,
  ).values()) {
    const utterances = group[0]!.lines.map((_, i): Utterance => ({
      time: group[0]!.times?.[i] ?? [i, i + 1],
      cells: range(languages).map((k) =>
        group.flatMap((tier) => (languageOf(tier) === k && tier.lines[i]) || []).join(' '),
      ),
    }));
    const own = group.map(languageOf);
    const track = tracks.find((other) => other.languages.some((k) => own.includes(k)));
    if (track)
      Object.assign(track, {
        languages: [...track.languages, ...own],
        utterances: track.utterances.concat(utterances),
      });
    else tracks.push({ languages: own, utterances });
  }
  const said = tracks.map(({ utterances }) => utterances.filter(({ cells }) => cells.some(Boolean)));
  const rows = joinByTime(said.map((utterances) => utterances.map(({ time }) => time)));
  return range(languages).map((k) => {
    const track = tracks.findIndex((own) => own.languages.includes(k));
    return track < 0
      ? rows.map(() => '')
      : columnOf(
          rows,
          track,
          said[track]!.map(({ cells }) => cells[k]!),
        );
  });
}
