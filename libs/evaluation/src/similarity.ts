// Equations 18 to 20, over spots.
import type { Spot } from '@forage/api';
import { distanceMeters, LocalFrame } from '@forage/geo';
import { sum } from '@forage/snapshot';
import { isAwayFromEnds, type RealWalk } from './real-walks.ts';
import { edgesOf, nearestTo, type SpotMap, withoutRepeats } from './spot-map.ts';
import { mean } from './statistics.ts';

export interface Similarity {
  microPoi: number;
  edge: number;
  path: number;
  score: number;
  microPoiRecall: number;
  edgeRecall: number;
}

/** The paper's walks begin and end at the real trip's first and last node, which are then two sure hits. */
export function similaritiesTo(
  real: RealWalk,
  planned: Spot[],
  map: SpotMap,
): Record<'inner' | 'withEnds', Similarity> {
  const passed = map.along(real);
  const [first, last] = [real.start, real.end].map((point) => nearestTo(point, map.spots));
  const inner = (spots: Spot[]): Spot[] =>
    withoutRepeats(spots.filter(({ location }) => isAwayFromEnds(location!, real)));
  const withEnds = (spots: Spot[]): Spot[] =>
    first && last ? withoutRepeats([first, ...spots, last]) : spots;
  return {
    inner: similarityOf(inner(planned), inner(passed)),
    withEnds: similarityOf(withEnds(planned), withEnds(passed)),
  };
}

export function similarityOf(planned: Spot[], real: Spot[]): Similarity {
  const [microPoi, microPoiRecall] = sharesInCommon(new Set(planned), new Set(real));
  const [edge, edgeRecall] = sharesInCommon(edgesOf(planned), edgesOf(real));
  const path = pathSimilarity([...new Set(planned)], [...new Set(real)]);
  return { microPoi, edge, path, score: mean([microPoi, edge, path]), microPoiRecall, edgeRecall };
}

function sharesInCommon<Item>(planned: Set<Item>, real: Set<Item>): [ofPlanned: number, ofReal: number] {
  const common = [...planned].filter((item) => real.has(item)).length;
  return common === 0 ? [0, 0] : [common / planned.size, common / real.size];
}

/** Equation 20 has no lower bound, so without a floor one compact trip would decide the mean. */
function pathSimilarity(planned: Spot[], real: Spot[]): number {
  if (planned.length === 0 || real.length < 2) return 0;
  const frame = new LocalFrame(real[0].location!);
  const center = frame.pointAt(
    mean(real.map(({ location }) => frame.eastMeters(location!.longitude))),
    mean(real.map(({ location }) => frame.northMeters(location!.latitude))),
  );
  const closest = planned.map(({ location }) => nearestTo(location!, real)!.location!);
  const residual = sum(closest.map((point, stop) => distanceMeters(point, planned[stop].location!) ** 2));
  const total = sum(closest.map((point) => distanceMeters(point, center) ** 2));
  return residual < total ? 1 - residual / total : 0;
}
