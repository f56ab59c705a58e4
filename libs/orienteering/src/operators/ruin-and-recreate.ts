import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import type { Objective } from '../objectives/objective.ts';
import { RECREATE } from '../parameters.ts';
import { Candidates } from './candidates.ts';
import { Ruin } from './ruin.ts';
import { TwoOptSearch } from './two-opt-search.ts';

/** One step of the search: ruins part of a tour and recreates it. */
export class RuinAndRecreate extends SearchPart {
  readonly #ruin = new Ruin(this);
  readonly #candidates = new Candidates(this);
  readonly #twoOpt = new TwoOptSearch(this);

  /** Changes `tour`, which comes as a copy of `current`. */
  run(tour: Tour, current: Tour, objective: Objective): void {
    const { random } = this;
    const candidates = this.#candidates;
    const { removed } = this.#ruin;
    const { required } = tour.instance;
    objective.drawPrice(current);
    candidates.reset(objective.minRate);
    // No place of a far group pays for the way there alone, so one is put in whatever it costs.
    const forced = random.next() < RECREATE.forceChance ? candidates.drawUnvisited(tour) : -1;
    this.#ruin.run(tour, forced >= 0 && random.next() < RECREATE.ruinAtForcedChance ? forced : -1);

    random.shuffle(removed.places, tour.instance.requiredCount > 0 ? removed.count : 0);
    for (let index = 0; index < removed.count; index++) {
      const place = removed.places[index];
      if (required[place]) insert(tour, objective, place, true);
      candidates.add(place);
      candidates.addNear(tour, place, RECREATE.neighbors.removed);
    }
    const { most, timesVisits } = RECREATE.randomPlaces;
    for (let left = Math.min(most, timesVisits / (current.count + 1)); left > 0; left--) {
      const place = candidates.drawUnvisited(tour);
      if (place >= 0) candidates.add(place);
    }
    if (forced >= 0 && insert(tour, objective, forced, true)) {
      candidates.add(forced);
      candidates.addNear(tour, forced, RECREATE.neighbors.forced);
    }

    candidates.arrange(current.busySeconds / (current.count + 1) / 2);
    for (let index = 0; index < candidates.count; index++) {
      const place = candidates.places[index];
      if (insert(tour, objective, place, required[place] === 1) && !current.visited[place]) {
        candidates.addNear(tour, place, RECREATE.neighbors.inserted);
      }
    }
    // The shortest order is not the best one when prizes change with time.
    if (!tour.instance.hasTimeFactors && random.next() < RECREATE.twoOptChance) this.#shorten(tour, current);
    for (let index = candidates.count - 1; index >= 0; index--) {
      const place = candidates.places[index];
      if (tour.visited[place] && !required[place]) objective.removeIfUnprofitable?.(tour, place);
    }
  }

  #shorten(tour: Tour, current: Tour): void {
    const { cuts } = this.#ruin;
    const candidates = this.#candidates;
    for (let index = 0; index < cuts.count; index++) this.#noteNewLeg(tour, current, cuts.places[index]);
    for (let index = 0; index < candidates.count; index++)
      this.#noteNewLeg(tour, current, candidates.places[index]);
    this.#twoOpt.run(tour);
  }

  #noteNewLeg({ visited, next }: Tour, current: Tour, place: number): void {
    if (!visited[place]) return;
    if (
      current.visited[place] &&
      (next[place] === current.next[place] || next[place] === current.previous[place])
    )
      return;
    this.#twoOpt.pending.add(place);
    this.#twoOpt.pending.add(next[place]);
  }
}

function insert(tour: Tour, objective: Objective, place: number, forced: boolean): boolean {
  return (
    !tour.visited[place] && tour.count < tour.instance.maxVisits && objective.insert(tour, place, forced)
  );
}
