import type { Random } from '@forage/random';
import { type Component, type Space, wrap } from './gaussian.ts';
import { Region, type Replacement, type Standing } from './region.ts';

/** Cuts are compared on a sample of about this many points. Only the best is tried on all. */
const SAMPLE_SIZE = 300;
const TRIAL_ITERATIONS = 3;
const FINAL_ITERATIONS = 3;
const CLUMP_DRAWS = 8;
/** A clump's squared radius, in variance floors. */
const CLUMP_REACH = 6;

/** Says on which side a point of the region lies. */
type Cut = (point: number) => boolean;

/** The best two components found to replace one. */
export function proposeSplit(standing: Standing, index: number, random: Random): Replacement {
  const parent = standing.components[index];
  const members = standing.survey.members[index];
  const whole = new Region(standing, [parent], members);
  const stride = Math.ceil(members.length / SAMPLE_SIZE);
  const phase = random.index(stride);
  const sampled = members.filter((_, place) => place % stride === phase);
  const sample =
    stride > 1 ? new Region(standing, [parent], sampled, members.length / sampled.length) : whole;

  const cuts = [
    acrossLongAxis(sample, parent),
    acrossZ(sample, parent),
    aroundClump(sample, standing.space, random),
  ];
  let best: Replacement = { components: [], gain: -Infinity };
  for (const cut of cuts) {
    const halves = [sample.componentOf(cut), sample.componentOf((point) => !cut(point))];
    const trial = sample.refine(halves, TRIAL_ITERATIONS);
    if (trial.gain > best.gain) best = trial;
  }
  return best.components.length > 0 ? whole.refine(best.components, FINAL_ITERATIONS) : best;
}

function acrossLongAxis({ points: { x, y } }: Region, { gaussian }: Component): Cut {
  const angle = Math.atan2(2 * gaussian.covarianceXY, gaussian.varianceX - gaussian.varianceY) / 2;
  const [alongX, alongY] = [Math.cos(angle), Math.sin(angle)];
  return (point) => (x[point] - gaussian.meanX) * alongX + (y[point] - gaussian.meanY) * alongY > 0;
}

function acrossZ({ points: { z } }: Region, { gaussian, period, inversePeriod }: Component): Cut {
  return (point) => wrap(z[point] - gaussian.meanZ, period, inversePeriod) > 0;
}

/** Parts the heaviest of a few small clumps from the rest: a sharp peak on a broad base, which no plane can. */
function aroundClump({ points: { x, y, weights }, shares }: Region, space: Space, random: Random): Cut {
  const [floorX, floorY] = space.varianceFloors;
  const masses = weights.map((weight, point) => weight * shares[point]);
  const near = (center: number, point: number): boolean =>
    (x[point] - x[center]) ** 2 / floorX + (y[point] - y[center]) ** 2 / floorY < CLUMP_REACH;
  let heaviest = 0;
  let heaviestMass = 0;
  for (let draw = 0; draw < CLUMP_DRAWS; draw++) {
    const center = random.weightedIndex(masses);
    let mass = 0;
    for (let point = 0; point < masses.length; point++) if (near(center, point)) mass += masses[point];
    if (mass > heaviestMass) [heaviest, heaviestMass] = [center, mass];
  }
  return (point) => near(heaviest, point);
}
