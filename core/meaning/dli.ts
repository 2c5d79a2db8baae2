import { clamp01 } from '../stats/basic.ts';

/**
 * The lexical intelligibility index S·L·(2 − S − L) / (1 − S·L) of two related words,
 * in a form that stays exact as meaning S and form L both approach 1.
 */
export function dli(meaning: number, form: number): number {
  const [s, l] = [clamp01(meaning), clamp01(form)];
  const [a, b] = [1 - s, 1 - l];
  const d = a + b - a * b;
  return d > 0 ? s * l * (1 + (a * b) / d) : 1;
}
