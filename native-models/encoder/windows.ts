import type { Subwords } from '../subwords.ts';
import type { Target, Window } from './averaging.ts';

export type Span = [start: number, end: number];

/** A window whose targets know where their vectors go. */
export interface PlacedWindow extends Window {
  targets: (Target & { place: number })[];
}

/**
 * The windows in which a sentence is read for all its spans, whose places count up from `place`. There is one unless
 * the sentence has more than `limit` tokens: then a span past the limit is read in a window around it.
 */
export function windowsFor({ ids, offsets, special }: Subwords, spans: Span[], limit: number, place: number) {
  const [first, last] = [special.indexOf(0), special.lastIndexOf(0) + 1];
  const room = limit - (ids.length - (last - first));
  const step = Math.max(1, room >> 2);
  const windows: (PlacedWindow & { from: number })[] = [];
  spans.forEach(([start, end], index) => {
    const pieces: number[] = [];
    for (let i = 0; i < last && pieces.length < room; i++)
      if (!special[i] && offsets[i]![0]! < end && offsets[i]![1]! > start) pieces.push(i);
    // Text that the tokenizer drops altogether stands for its sentence.
    if (!pieces.length) pieces.push(Math.max(0, first));
    const [low, high] = [pieces[0]!, pieces.at(-1)! + 1];
    const centred = Math.min(last - room, Math.floor((low + high - room) / 2));
    // Windows start on a coarse grid, so that neighbours share one and a word's vector does not depend on which others are asked for.
    const coarse = Math.min(last - room, first + Math.ceil((centred - first) / step) * step);
    const from = high <= first + room ? first : coarse <= low ? coarse : centred;
    let window = windows.find((other) => other.from === from);
    if (!window) {
      const content =
        first < 0 || ids.length <= limit
          ? ids
          : [...ids.slice(0, first), ...ids.slice(from, Math.min(last, from + room)), ...ids.slice(last)];
      windows.push((window = { from, ids: content, targets: [] }));
    }
    window.targets.push({ pieces: pieces.map((i) => i - from + first), place: place + index });
  });
  return windows;
}

/**
 * Where a batch that begins at `start` must end, among windows sorted longest first. No tensor may outgrow the widest
 * layer's for `tokens` tokens: attention does so in sentences longer than `cheapLength`, and averaging if words are long.
 */
export function batchEnd(
  windows: Window[],
  start: number,
  tokens: number,
  cheapLength: number,
  padded: boolean,
): number {
  const { length } = windows[start]!.ids;
  const rows = Math.floor(tokens / (length * Math.max(1, length / cheapLength)));
  let [end, targets, pieces] = [start, 0, 0];
  for (; end < Math.min(windows.length, start + rows); end++) {
    const window = windows[end]!;
    targets += window.targets.length;
    for (const target of window.targets) pieces = Math.max(pieces, target.pieces.length);
    if (targets * pieces > 4 * tokens || (!padded && window.ids.length < length)) break;
  }
  return Math.max(end, start + 1);
}
