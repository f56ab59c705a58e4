// Where people go from a place: those who pass a dock go on along the water, though the shops are as near.
import type { SampleTrip } from '@forage/api';
import { LocalFrame, type Point } from '@forage/geo';
import { indexList, metersBetween, type Place, placeAt, type RowsNear } from '@forage/geo/plane';

/** In distances between two views. */
const VIEWS = {
  /** A trip that stopped this near a spot passed it. */
  passing: 0.8,
  /** Its having passed a place fades over this distance, and is under 2% at twice that. */
  fading: 1.5,
};
/** The site's trips as a whole count as this many people's at any place. */
const PRIOR_PEOPLE = 5;
/** So that a spot which no trip passed has a usual share. */
const LEAST_PEOPLE = 0.5;
const BYTES_PER_SPOT = 100;

/** Lists of indices, end to end. */
class Lists {
  readonly #items: Uint32Array;
  readonly #offsets: Uint32Array;

  constructor(lists: number[][]) {
    this.#offsets = new Uint32Array(lists.length + 1);
    lists.forEach((list, index) => (this.#offsets[index + 1] = this.#offsets[index] + list.length));
    this.#items = new Uint32Array(this.#offsets[lists.length]);
    lists.forEach((list, index) => this.#items.set(list, this.#offsets[index]));
  }

  get sizeBytes(): number {
    return this.#items.byteLength + this.#offsets.byteLength;
  }

  at(index: number): Uint32Array {
    return this.#items.subarray(this.#offsets[index], this.#offsets[index + 1]);
  }
}

export class TripLifts {
  readonly sizeBytes: number;
  readonly #frame: LocalFrame;
  readonly #places: Place[];
  readonly #spotsNear: RowsNear;
  readonly #weights: Float32Array;
  readonly #tripsAt: Lists;
  readonly #passedBy: Lists;
  /** For each spot, the share of all trips that passed it. */
  readonly #usualShares: Float64Array;

  constructor(
    trips: SampleTrip[],
    spots: Point[],
    private readonly ownViewMeters: number,
  ) {
    this.#frame = new LocalFrame(spots[0]);
    this.#places = spots.map((spot) => placeAt(this.#frame, spot));
    this.#spotsNear = indexList(this.#places);
    this.#weights = Float32Array.from(trips, ({ weight }) => weight);

    const neighbors = this.#places.map(({ east, north }) =>
      this.#spotsNear(east, north, VIEWS.passing * ownViewMeters),
    );
    const tripsAt = spots.map((): number[] => []);
    trips.forEach((trip, index) => trip.spots.forEach((spot) => tripsAt[spot].push(index)));
    this.#tripsAt = new Lists(tripsAt);
    this.#passedBy = new Lists(spotsPassed(trips, neighbors));

    const { people, total } = this.#count(trips.map(() => 1));
    this.#usualShares = people.map((count) => (count + LEAST_PEOPLE) / (total + LEAST_PEOPLE));
    this.sizeBytes = BYTES_PER_SPOT * spots.length + this.#tripsAt.sizeBytes + this.#passedBy.sizeBytes;
  }

  /** For each spot, its share of the trips that passed a place, over its share of all. It is 1 where none passed. */
  from(point: Point): Float64Array {
    const place = placeAt(this.#frame, point);
    const nearness = new Float64Array(this.#weights.length);
    for (const spot of this.#spotsNear(place.east, place.north, 2 * VIEWS.fading * this.ownViewMeters)) {
      const near = this.#nearness(place, spot);
      for (const trip of this.#tripsAt.at(spot)) nearness[trip] = Math.max(nearness[trip], near);
    }
    const { people, total } = this.#count(nearness);
    return people.map((count, spot) => {
      const lift = (count / this.#usualShares[spot] + PRIOR_PEOPLE) / (total + PRIOR_PEOPLE);
      // The trips were chosen for passing the place, so their passing what is right beside it tells nothing.
      return lift ** (1 - this.#nearness(place, spot));
    });
  }

  #nearness(place: Place, spot: number): number {
    return Math.exp(-((metersBetween(place, this.#places[spot]) / (VIEWS.fading * this.ownViewMeters)) ** 2));
  }

  /** The people who passed each spot, and all of them, when each trip counts by a share. */
  #count(shares: ArrayLike<number>): { people: Float64Array; total: number } {
    const people = new Float64Array(this.#places.length);
    let total = 0;
    for (let trip = 0; trip < shares.length; trip++) {
      const weight = shares[trip] * this.#weights[trip];
      if (weight === 0) continue;
      total += weight;
      for (const spot of this.#passedBy.at(trip)) people[spot] += weight;
    }
    return { people, total };
  }
}

/** For each trip, the neighbors of its spots, each once. */
function spotsPassed(trips: SampleTrip[], neighbors: number[][]): number[][] {
  const lastTrips = new Int32Array(neighbors.length).fill(-1);
  return trips.map(({ spots }, trip) => {
    const passed: number[] = [];
    for (const spot of spots) {
      for (const neighbor of neighbors[spot]) {
        if (lastTrips[neighbor] !== trip) passed.push(neighbor);
        lastTrips[neighbor] = trip;
      }
    }
    return passed;
  });
}
