import { Random } from '@forage/random';
import fc from 'fast-check';

export const RUNS = { seed: Number(process.env.FC_SEED ?? 1), numRuns: Number(process.env.FC_RUNS ?? 200) };

/** A round trip from 0 among places on a line, at the given seconds from it. */
export function onALine(positions, places, rest) {
  const all = [0, ...positions];
  return {
    places: [{ prize: 0 }, ...places].map((place) => ({ minStaySeconds: 0, ...place })),
    travelSeconds: Float64Array.from(all.flatMap((from) => all.map((to) => Math.abs(from - to)))),
    startPlace: 0,
    endPlace: 0,
    ...rest,
  };
}

const FEATURES = [
  'curves',
  'windows',
  'secondWindows',
  'timeFactors',
  'overlaps',
  'required',
  'cost',
  'setup',
  'cap',
  'asymmetric',
  'noWays',
  'fractions',
  'groups',
  'returns',
  'visitCost',
];

/** Problems of up to `maxPlaces`, each with its own mix of features. */
export function problems(maxPlaces, { always = [], never = [] } = {}) {
  const optional = FEATURES.filter((feature) => !never.includes(feature));
  return fc
    .tuple(fc.integer({ min: 1, max: maxPlaces }), fc.noBias(fc.subarray(optional)), fc.noBias(fc.nat()))
    .map(([size, features, seed]) =>
      randomProblem(maxPlaces + 1 - size, new Set([...features, ...always]), new Random(seed)),
    );
}

export function randomProblem(size, features, random) {
  const has = (feature, chance = 1) => features.has(feature) && random.next() < chance;
  const seconds = (low, high) =>
    has('fractions') ? random.between(low, high) : Math.round(random.between(low, high));
  const budgetSeconds = seconds(50, 200 + 60 * size);
  const window = () => {
    const openSeconds = seconds(-50, budgetSeconds);
    return { openSeconds, closeSeconds: openSeconds + seconds(0, budgetSeconds / 2) };
  };
  const places = Array.from({ length: size }, () => {
    const [minStaySeconds, alpha, betaSeconds] = [
      seconds(0, 40),
      random.between(0.2, 1),
      random.between(5, 60),
    ];
    return {
      prize: random.next() < 0.1 ? 0 : random.between(1, 10),
      minStaySeconds,
      maxStaySeconds: random.next() < 0.7 ? minStaySeconds + seconds(0, 150) : undefined,
      gain: has('curves', 0.8)
        ? { alpha, betaSeconds, gamma: random.next() - alpha * Math.log(betaSeconds) }
        : undefined,
      windows: has('windows', 0.6) ? [window(), ...(has('secondWindows', 0.6) ? [window()] : [])] : undefined,
      prizeByTime: has('timeFactors', 0.8)
        ? Array.from({ length: 1 + random.index(6) }, () => random.between(0.2, 1.5))
        : undefined,
      cluster: has('returns', 0.8) ? random.index(3) : undefined,
      group: has('groups', 0.7) ? random.index(2) : undefined,
      required: has('required', 1.2 / size),
    };
  });
  const points = places.map(() => [random.between(0, 100), random.between(0, 100)]);
  const leg = ([x1, y1], [x2, y2]) => {
    if (has('noWays', 0.3)) return Infinity;
    const straight = Math.hypot(x1 - x2, y1 - y2);
    return has('asymmetric') ? seconds(0, 2 * straight) : seconds(straight, straight);
  };
  const pairs = places.flatMap((_, first) => places.slice(0, first).map((__, second) => ({ first, second })));
  const startPlace = random.index(size);
  return {
    places,
    travelSeconds: Float64Array.from(points.flatMap((from) => points.map((to) => leg(from, to)))),
    startPlace,
    endPlace: [startPlace, random.index(size), undefined][random.index(3)],
    budgetSeconds,
    timeStepSeconds: budgetSeconds / 4,
    setupSeconds: has('setup') ? seconds(0, 20) : undefined,
    maxVisits: has('cap') ? random.index(size) : undefined,
    costPerSecond: has('cost') ? random.between(0, 0.06) : undefined,
    costPerVisit: has('visitCost') ? random.between(0, 3) : undefined,
    costPerReturn: has('returns') ? random.between(0, 2) : undefined,
    groupShares: has('groups') ? [1, 0.6, random.between(0, 0.6)] : undefined,
    overlaps: pairs
      .filter(() => has('overlaps', 2 / size))
      .map((pair) => ({ ...pair, share: Math.min(1, random.between(0, 1.3)) })),
  };
}
