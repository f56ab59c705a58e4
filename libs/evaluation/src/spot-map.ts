import type { Spot } from '@forage/api';
import { distanceMeters, LocalFrame, type Point } from '@forage/geo';
import KDBush from 'kdbush';
import { MATCH_METERS, type RealWalk } from './real-walks.ts';

/** One model version's spots, for telling a real walk in that version's terms. */
export class SpotMap {
  readonly #byId: Map<string, Spot>;
  readonly #frame: LocalFrame;
  readonly #index: KDBush;

  /** @param spots Most popular first. */
  constructor(readonly spots: Spot[]) {
    this.#byId = new Map(spots.map((spot) => [spot.spotId, spot]));
    this.#frame = new LocalFrame(spots[0]?.location ?? { latitude: 0, longitude: 0 });
    this.#index = new KDBush(spots.length);
    for (const { location } of spots) this.#index.add(...this.#flatten(location!));
    this.#index.finish();
  }

  get(spotId: string): Spot | undefined {
    return this.#byId.get(spotId);
  }

  /** The nearest spot that is at the same place. */
  at(point: Point): Spot | undefined {
    const near = this.#index.within(...this.#flatten(point), MATCH_METERS).map((index) => this.spots[index]);
    return nearestTo(point, near);
  }

  /** The spots that a walk passed, in order. One comes again only after another. */
  along({ shots }: RealWalk): Spot[] {
    return withoutRepeats(shots.flatMap((shot) => this.at(shot) ?? []));
  }

  #flatten({ latitude, longitude }: Point): [east: number, north: number] {
    return [this.#frame.eastMeters(longitude), this.#frame.northMeters(latitude)];
  }
}

export function nearestTo(point: Point, spots: Spot[]): Spot | undefined {
  const metersTo = ({ location }: Spot): number => distanceMeters(point, location!);
  return spots.reduce((nearest, spot) => (metersTo(spot) < metersTo(nearest) ? spot : nearest), spots[0]);
}

export function withoutRepeats(spots: Spot[]): Spot[] {
  return spots.filter((spot, position) => spot !== spots[position - 1]);
}

/** The distinct steps from one spot to the next. */
export function edgesOf(spots: Spot[]): Set<string> {
  return new Set(spots.slice(1).map(({ spotId }, before) => `${spots[before].spotId} ${spotId}`));
}
