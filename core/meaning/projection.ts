import { dot, meanVector, unit } from '../stats/basic.ts';
import { seeded } from '../stats/random.ts';

export const minus = (a: Float32Array, b: Float32Array, times = 1): Float32Array =>
  a.map((value, i) => value - times * b[i]!);

export const cosine = (a: Float32Array, b: Float32Array): number => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);

/** Each point's place on the first two principal components, found by power iteration. */
export function projectToPlane(points: readonly Float32Array[]): [number, number][] {
  const centre = meanVector(points);
  let rest = points.map((point) => minus(point, centre));
  const random = seeded(1);
  const [xs = [], ys = []] = [0, 1].map(() => {
    let axis: Float32Array = centre.map(() => random() - 0.5);
    for (let round = 0; round < 60; round++) {
      const next = new Float32Array(axis.length);
      for (const point of rest)
        for (let i = 0, along = dot(point, axis); i < next.length; i++) next[i]! += along * point[i]!;
      axis = unit(next);
    }
    const places = rest.map((point) => dot(point, axis));
    rest = rest.map((point, i) => minus(point, axis, places[i]));
    return places;
  });
  return xs.map((x, i) => [x, ys[i]!]);
}
