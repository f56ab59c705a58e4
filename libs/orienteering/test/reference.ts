// The contract of problem.ts written a second time, plainly, to check the library against.

export function visitable({ places, startPlace, endPlace }) {
  return [...places.keys()].filter((place) => place !== startPlace && place !== endPlace);
}

export function shortestStay({ places, setupSeconds = 0 }, place) {
  return Math.min(
    Math.max(places[place].minStaySeconds, setupSeconds),
    places[place].maxStaySeconds ?? Infinity,
  );
}

function gainOf({ places, setupSeconds = 0 }, place, stay) {
  const { gain } = places[place];
  return gain ? gain.alpha * Math.log(Math.max(0, stay - setupSeconds) + gain.betaSeconds) + gain.gamma : 1;
}

function factorOf({ places, timeStepSeconds }, place, seconds) {
  const factors = places[place].prizeByTime ?? [1];
  const steps = factors.length > 1 ? Math.min(seconds / timeStepSeconds, factors.length - 1) : 0;
  return factors[Math.floor(steps)] * (1 - (steps % 1)) + factors[Math.ceil(steps)] * (steps % 1);
}

function peakWorth(problem, place) {
  const { prize, prizeByTime = [1], maxStaySeconds = Infinity } = problem.places[place];
  const longest = Math.max(shortestStay(problem, place), Math.min(maxStaySeconds, problem.budgetSeconds));
  return prize * Math.max(...prizeByTime) * gainOf(problem, place, longest);
}

export function keptShare(problem, order, place) {
  const { places, groupShares = [1] } = problem;
  const rank = order.filter(
    (other) =>
      places[place].group !== undefined &&
      places[other].group === places[place].group &&
      (peakWorth(problem, other) - peakWorth(problem, place) || place - other) > 0,
  ).length;
  return (problem.overlaps ?? [])
    .filter(({ first, second }) => order.includes(first) && order.includes(second))
    .filter(({ first, second }) => {
      const weaker = peakWorth(problem, first) - peakWorth(problem, second) || second - first;
      return place === (weaker < 0 ? first : second);
    })
    .reduce((kept, { share }) => kept * (1 - share), groupShares[Math.min(rank, groupShares.length - 1)]);
}

/** Walks an order with the given stays. It ends at Infinity if it misses a window or a leg has no way. */
export function walk(problem, order, stays = order.map((place) => shortestStay(problem, place))) {
  const { places, travelSeconds, startPlace, endPlace, costPerSecond = 0, costPerVisit = 0 } = problem;
  let [here, clock, worth] = [startPlace, 0, 0];
  const visits = order.map((place, position) => {
    const arriveSeconds = clock + travelSeconds[here * places.length + place];
    const windows = places[place].windows ?? [{ openSeconds: 0, closeSeconds: Infinity }];
    const open = windows.filter(({ closeSeconds }) => closeSeconds >= arriveSeconds);
    const beginSeconds = Math.max(arriveSeconds, Math.min(...open.map(({ openSeconds }) => openSeconds)));
    const staySeconds = stays[position];
    const factor = factorOf(problem, place, beginSeconds) * keptShare(problem, order, place);
    const visit = {
      place,
      arriveSeconds,
      beginSeconds,
      staySeconds,
      worth: places[place].prize * factor * gainOf(problem, place, staySeconds),
    };
    [here, clock, worth] = [place, beginSeconds + staySeconds, worth + visit.worth];
    return visit;
  });
  const endSeconds =
    clock +
    (endPlace === undefined || endPlace === here ? 0 : travelSeconds[here * places.length + endPlace]);
  const clusters = order.map((place) => places[place].cluster ?? `own ${place}`);
  const returns =
    clusters.filter((cluster, at) => cluster !== clusters[at - 1]).length - new Set(clusters).size;
  const costs =
    costPerSecond * endSeconds + costPerVisit * order.length + (problem.costPerReturn ?? 0) * returns;
  return { visits, endSeconds, value: worth - costs };
}

/** Every order of every subset of the places that `maxVisits` allows. */
export function* allOrders(problem, order = []) {
  yield order;
  if (order.length >= (problem.maxVisits ?? Infinity)) return;
  for (const place of visitable(problem))
    if (!order.includes(place)) yield* allOrders(problem, [...order, place]);
}

export function hasRequired(problem, order) {
  return visitable(problem).every((place) => order.includes(place) || !problem.places[place].required);
}
