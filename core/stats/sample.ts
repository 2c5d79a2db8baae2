/** Every nth item, with n as small as leaves at most `most` of them. */
export function evenSample<T>(items: readonly T[], most: number): T[] {
  const step = Math.ceil(items.length / most) || 1;
  return items.filter((_, i) => i % step === 0);
}
