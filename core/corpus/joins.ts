import { append, range } from '../collections.ts';
import { joinWrapped, type TimeSpan } from '../formats/prose/passages.ts';

/** For each row of a corpus and each of its texts, the places of the lines that stand there. */
export type Rows = number[][][];

export const columnOf = (rows: Rows, text: number, lines: readonly string[]): string[] =>
  rows.map((row) => row[text]!.map((line) => lines[line] ?? '').reduce(joinWrapped, ''));

/** "GEN 1:1", "Gen.01.001" and "b.GEN.1.1" are one reference. A reference that recurs is numbered. */
function plainKeys(keys: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    const plain =
      key
        .toLowerCase()
        .replace(/^b\./, '')
        .match(/\p{L}+|[1-9]\d*|0(?!\d)/gu)
        ?.join('.') ?? '';
    seen.set(plain, (seen.get(plain) ?? 0) + 1);
    return plain && `${plain}#${seen.get(plain)}`;
  });
}

/** Joins texts by their references, in the order of the texts. Gives nothing if those are not shared, or only count lines. */
export function joinByKey(texts: readonly (readonly string[])[]): Rows | undefined {
  const all = texts.map(plainKeys);
  const counts = (keys: string[]) =>
    keys.filter(Boolean).every((key, i) => /^\D*(\d+)#1$/.exec(key)?.[1] === String(i + 1));
  const first = new Set(all[0]);
  const isShared = (keys: string[]) =>
    keys.filter((key) => key && first.has(key)).length * 2 >= Math.min(first.size, keys.length);
  if (all.every(counts) || !all.every(isShared)) return undefined;
  const rows = new Map<string, number[][]>();
  let order: string[] = [];
  all.forEach((keys, text) => {
    /** New references wait for the next one that is known, and stand just before it. */
    const before = new Map<string, string[]>();
    const waiting: string[] = [];
    let last: number[] | undefined;
    keys.forEach((key, line) => {
      if (!key) return last?.push(line);
      if (!rows.has(key)) {
        rows.set(
          key,
          all.map(() => []),
        );
        waiting.push(key);
      } else if (waiting.length) before.set(key, waiting.splice(0));
      return (last = rows.get(key)![text]!).push(line);
    });
    order = order.flatMap((key) => [...(before.get(key) ?? []), key]).concat(waiting);
  });
  return order.map((key) => rows.get(key)!);
}

/** Joins passages of different texts that overlap for more than half of the shorter one. */
export function joinByTime(texts: readonly (readonly TimeSpan[])[]): Rows {
  const passages = texts
    .flatMap((times, text) => times.map(([start, end], line) => ({ text, line, start, end: Math.max(end, start + 1) })))
    .sort((a, b) => a.start - b.start);
  const parents = range(passages.length);
  const rootOf = (k: number) => {
    while (parents[k] !== k) k = parents[k] = parents[parents[k]!]!;
    return k;
  };
  let open: number[] = [];
  passages.forEach(({ text, start, end }, k) => {
    open = open.filter((other) => passages[other]!.end > start).slice(-50);
    for (const other of open) {
      const earlier = passages[other]!;
      const overlap = Math.min(end, earlier.end) - start;
      if (earlier.text !== text && overlap * 2 > Math.min(end - start, earlier.end - earlier.start))
        parents[rootOf(k)] = rootOf(other);
    }
    open.push(k);
  });
  const groups = new Map<number, typeof passages>();
  passages.forEach((passage, k) => append(groups, rootOf(k), passage));
  return [...groups.values()].map((group) =>
    texts.map((_, text) => group.flatMap((own) => (own.text === text ? own.line : []))),
  );
}

/** Whether subtitles were timed to the same copy of a film: then most cues start together. */
export function areInStep([first = [], ...others]: readonly (readonly TimeSpan[])[]): boolean {
  const ticks = new Set(first.flatMap(([start]) => [-1, 0, 1].map((step) => Math.round(start / 200) + step)));
  return others.every(
    (times) =>
      times.filter(([start]) => ticks.has(Math.round(start / 200))).length * 2 >= Math.min(first.length, times.length),
  );
}
