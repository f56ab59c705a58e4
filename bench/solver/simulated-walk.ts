import type { Overlap, Place, Problem } from '@forage/orienteering';
import { Random } from '@forage/random';

const METERS_PER_SECOND = 1.1;
const STEP_SECONDS = 900;
const SAME_VIEW_METERS = 40;

/** A simulated walk problem: clustered spots with long-tailed appeal, best hours, gain curves and overlaps. */
export function simulateWalk(spotCount: number, hours: number, seed: number): Problem {
  const random = new Random(seed);
  const sideMeters = 300 * 8 ** random.next();
  const anywhere = (): number[] => [random.between(0, sideMeters), random.between(0, sideMeters)];
  const sights = Array.from({ length: 3 + random.index(12) }, anywhere);
  const points = Array.from({ length: spotCount + 1 }, () =>
    random.next() < 0.3
      ? anywhere()
      : sights[random.index(sights.length)].map((at) => random.normal(at, sideMeters / 15)),
  );
  const meters = points.flatMap(([x1, y1]) => points.map(([x2, y2]) => Math.hypot(x1 - x2, y1 - y2)));
  const overlaps: Overlap[] = [];
  for (let first = 1; first <= spotCount; first++) {
    for (let second = 1; second < first; second++) {
      const share = 1 - meters[first * points.length + second] / SAME_VIEW_METERS;
      if (share > 0) overlaps.push({ first, second, share });
    }
  }
  return {
    places: points.map(() => simulateSpot(hours, random)),
    travelSeconds: Float64Array.from(meters, (distance) => Math.ceil(distance / METERS_PER_SECOND)),
    startPlace: 0,
    endPlace: random.next() < 0.7 ? 0 : undefined,
    budgetSeconds: hours * 3600,
    setupSeconds: 60,
    timeStepSeconds: STEP_SECONDS,
    overlaps,
    costPerSecond: 0.001 * 6 ** random.next(),
  };
}

function simulateSpot(hours: number, random: Random): Place {
  const [phase, swing] = [random.between(0, 2 * Math.PI), random.between(0.1, 0.6)];
  const [alpha, betaSeconds] = [random.between(0.3, 0.8), random.between(30, 200)];
  return {
    prize: Math.exp(random.normal(0, 0.7)),
    minStaySeconds: 120 + 60 * random.index(3),
    maxStaySeconds: 600 + 60 * random.index(20),
    gain: { alpha, betaSeconds, gamma: random.between(0, 0.4) - alpha * Math.log(betaSeconds) },
    prizeByTime: Array.from(
      { length: (hours * 3600) / STEP_SECONDS + 1 },
      (_, step) => 1 + swing * Math.sin(phase + step / 5),
    ),
  };
}
