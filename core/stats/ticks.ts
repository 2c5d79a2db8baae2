import { range } from '../collections.ts';

/** Round numbers that span the values. */
export function ticksFor(values: readonly number[]): number[] {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const rough = (most - least || Math.abs(most) || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return range(Math.max(1, Math.ceil(most / step) - first) + 1).map((i) =>
    Number(((first + i) * step).toPrecision(12)),
  );
}
