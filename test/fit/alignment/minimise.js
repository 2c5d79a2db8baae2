const MEMORY = 10;

const dot = (a, b) => a.reduce((total, value, i) => total + value * b[i], 0);
const plus = (a, times, b) => a.map((value, i) => value + times * b[i]);

/** Limited-memory BFGS (Nocedal 1980). `evaluate` gives the loss and its gradient at a point. */
export function minimise(evaluate, start, rounds = 150) {
  let [point, { loss, gradient }] = [start, evaluate(start)];
  let history = [];
  for (let round = 0; round < rounds; round++) {
    let direction = gradient;
    const shares = history
      .toReversed()
      .map(({ step, change }) => {
        const share = dot(step, direction) / dot(step, change);
        direction = plus(direction, -share, change);
        return share;
      })
      .reverse();
    const last = history.at(-1);
    const scale = last ? dot(last.step, last.change) / dot(last.change, last.change) : dot(gradient, gradient) ** -0.5;
    direction = direction.map((value) => value * scale);
    history.forEach(({ step, change }, i) => {
      direction = plus(direction, shares[i] - dot(change, direction) / dot(step, change), step);
    });
    let [length, next] = [1, evaluate(plus(point, -1, direction))];
    while (!(next.loss <= loss) && length > 1e-6) next = evaluate(plus(point, -(length /= 2), direction));
    const [step, change] = [direction.map((value) => -length * value), plus(next.gradient, -1, gradient)];
    if (dot(step, change) > 0) history = [...history.slice(1 - MEMORY), { step, change }];
    const hasSettled = loss - next.loss < 1e-6 * Math.abs(loss);
    [point, { loss, gradient }] = [plus(point, 1, step), next];
    if (hasSettled) break;
  }
  return point;
}
