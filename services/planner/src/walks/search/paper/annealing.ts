import type { Problem } from '@forage/orienteering';
import type { Random } from '@forage/random';
import { legSeconds } from '../walk-problem.ts';

const STEPS_PER_PAIR = 30;
/** Keeps a day-long walk quick. Each run starts from the last one's result, so little is lost. */
const MAX_STEPS = 20_000;
/** Temperatures as shares of the mean leg. */
const HOT = 0.5;
const COLD = 0.005;

/** Equation 15: orders the stops for the least walking, by simulated annealing over reversed stretches. */
export function annealOrder(problem: Problem, order: number[], random: Random): number[] {
  const path = [problem.startPlace, ...order, problem.endPlace];
  const leg = (from: number, to: number): number => legSeconds(problem, path[from]!, path[to]);
  let seconds = order.reduce((sum, _, position) => sum + leg(position + 1, position + 2), leg(0, 1));
  let best = { order, seconds };

  const steps = Math.min(MAX_STEPS, STEPS_PER_PAIR * order.length * (order.length - 1));
  const cooling = (COLD / HOT) ** (1 / steps);
  let temperature = (HOT * seconds) / (order.length + 1);
  for (let step = 0; step < steps; step++, temperature *= cooling) {
    const [one, other] = [1 + random.index(order.length), 1 + random.index(order.length)];
    let [first, last] = [Math.min(one, other), Math.max(one, other)];
    const change = leg(first - 1, last) + leg(first, last + 1) - leg(first - 1, first) - leg(last, last + 1);
    if (!(change <= 0 || random.next() < Math.exp(-change / temperature))) continue;
    for (; first < last; first++, last--) [path[first], path[last]] = [path[last], path[first]];
    seconds += change;
    if (seconds < best.seconds) best = { order: path.slice(1, -1) as number[], seconds };
  }
  return best.order;
}
