import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

type Point = readonly number[];

/** A smooth function of a few numbers of about the size 1. */
export interface Objective {
  value(at: Point): number;
  gradient(at: Point): number[];
}

/** The derivatives of several values by central differences: a row for each argument. */
export function derivatives(values: (at: Point) => number[], at: Point, step: number): number[][] {
  return at.map((x, j) => {
    const h = step * (1 + Math.abs(x));
    const [above, below] = [values(at.with(j, x + h)), values(at.with(j, x - h))];
    return above.map((value, i) => (value - below[i]!) / (2 * h));
  });
}

export const withNumericGradient = (value: Objective['value']): Objective => ({
  value,
  gradient: (at) => derivatives((point) => [value(point)], at, 1e-4).flat(),
});

/** The inverse of the second derivatives. A direction that curves downwards is taken to curve up as much. */
export function inverseCurvature({ gradient }: Objective, at: Point): Matrix {
  const second = new Matrix(derivatives(gradient, at, 1e-3));
  const symmetric = Matrix.add(second, second.transpose()).div(2);
  const { realEigenvalues, eigenvectorMatrix: axes } = new EigenvalueDecomposition(symmetric, {
    assumeSymmetric: true,
  });
  const inverses = realEigenvalues.map((value) => 1 / Math.max(Math.abs(value), 1e-6));
  return axes.clone().mulRowVector(inverses).mmul(axes.transpose());
}

/** A search that rounding errors stop has arrived if it would have gained less than this. */
const ROUNDING = 1e-5;

/** BFGS, begun with the measured curvature, until a step would gain less than `tolerance`. It may find no minimum. */
export function minimise(objective: Objective, start: Point, tolerance = 1e-10): Point | undefined {
  let [at, value, slope] = [start, objective.value(start), Matrix.columnVector(objective.gradient(start))];
  let inverse = inverseCurvature(objective, at);
  for (let round = 0; round < 200; round++) {
    const step = inverse.mmul(slope).neg();
    const gain = -step.dot(slope);
    if (gain < tolerance) return at;
    let length = 1 / Math.max(1, ...at.map((x, j) => Math.abs(step.get(j, 0)) / (0.5 + Math.abs(x) / 2)));
    let next: Point, lower: number;
    for (let halved = 0; ; halved++, length /= 2) {
      if (halved > 20) return gain < ROUNDING ? at : undefined;
      next = at.map((x, j) => x + length * step.get(j, 0));
      lower = objective.value(next);
      if (lower < value - 1e-4 * length * gain) break;
      if (gain < ROUNDING / 100) return at;
    }
    const nextSlope = Matrix.columnVector(objective.gradient(next));
    const [moved, turned] = [step.mul(length), Matrix.sub(nextSlope, slope)];
    const curvature = moved.dot(turned);
    if (curvature > 0) {
      const projection = Matrix.eye(at.length).sub(moved.mmul(turned.transpose()).div(curvature));
      inverse = projection.mmul(inverse).mmul(projection.transpose()).add(moved.mmul(moved.transpose()).div(curvature));
    } else inverse = inverseCurvature(objective, next);
    [at, value, slope] = [next, lower, nextSlope];
  }
  return undefined;
}
