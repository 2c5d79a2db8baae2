import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { dot, meanVector } from '../stats/basic.ts';

export const minus = (a: Float32Array, b: Float32Array): Float32Array => a.map((value, i) => value - b[i]!);

export const cosine = (a: Float32Array, b: Float32Array): number => dot(a, b) / (Math.sqrt(dot(a, a) * dot(b, b)) || 1);

/** Each point's place on the first two principal components. There are fewer points than dimensions, so they come from the Gram matrix. */
export function projectToPlane(points: readonly Float32Array[]): [number, number][] {
  if (!points.length) return [];
  const centre = meanVector(points);
  const centred = points.map((point) => minus(point, centre));
  const gram = new Matrix(centred.map((a) => centred.map((b) => dot(a, b))));
  // The eigenvalues of a symmetric matrix come in rising order.
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(gram, { assumeSymmetric: true });
  const place = (point: number, component: number) =>
    component < 0 ? 0 : eigenvectorMatrix.get(point, component) * Math.sqrt(Math.max(0, realEigenvalues[component]!));
  return points.map((_, i) => [place(i, points.length - 1), place(i, points.length - 2)]);
}
