/** Long work that pauses often, each time with how far it is, so that its caller can report, wait or give up. */
export type Work<T> = Generator<number, T, void>;

export function finish<T>(work: Work<T>, progress?: (fraction: number) => void): T {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    progress?.(step.value);
  }
}

/** Work that is one stage of some larger work. */
export function* stage<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

export function* each<T, R>(items: readonly T[], work: (item: T) => R): Work<R[]> {
  const results: R[] = [];
  for (const item of items) yield results.push(work(item)) / items.length;
  return results;
}

/** Work that is done once. Whoever needs its result carries it on from where it was left. */
export function once<T>(start: () => Work<T>): () => Work<T> {
  let work: Work<T> | undefined;
  let result: { value: T } | undefined;
  return function* () {
    while (!result) {
      // Work that has thrown cannot go on, so the next caller starts it again.
      const own = work ?? start();
      work = undefined;
      const step = own.next();
      work = own;
      if (step.done) result = step;
      else yield step.value;
    }
    return result.value;
  };
}
