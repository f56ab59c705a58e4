import type { Random } from '@forage/random';
import { Candidates } from './candidates.ts';
import type { Neighbors } from './neighbors.ts';
import type { Objective } from './objective.ts';
import type { Tour } from './tour.ts';
import { Untangler } from './untangler.ts';

const MAX_ANCHORS = 2;

/** Fills a tour greedily, to start a run from. Its objective must keep to the budget. */
export class Builder {
  readonly #objective: Objective;
  readonly #random: Random;
  readonly #candidates: Candidates;
  readonly #untangler: Untangler;

  constructor(neighbors: Neighbors, objective: Objective, random: Random) {
    this.#objective = objective;
    this.#random = random;
    this.#candidates = new Candidates(neighbors, objective, random);
    this.#untangler = new Untangler(neighbors);
  }

  /** An anchored tour is first drawn through places that may not pay, so that runs explore different parts. */
  fill(tour: Tour, anchored: boolean): void {
    const objective = this.#objective;
    const candidates = this.#candidates;
    const { visitable, peakRate, maxVisits } = tour.instance;
    objective.drawPrice(tour);
    candidates.clear();
    for (const place of visitable) {
      if (!tour.visited[place] && peakRate[place] >= objective.minRate) candidates.add(place);
    }
    // Fixed worths have no price of time yet, so only a compact tour makes a good first answer.
    if (!anchored && tour.instance.hasFixedWorths && !tour.instance.hasWindows)
      candidates.arrangeOutwardFrom(tour.instance.start);
    else candidates.arrange(tour.instance.budgetSeconds / visitable.length);
    const anchors = anchored ? 1 + this.#random.index(MAX_ANCHORS) : 0;
    for (let index = 0; index < candidates.count && tour.count < maxVisits; index++) {
      const place = candidates.places[index];
      if (!objective.insert(tour, place, index < anchors)) continue;
      this.#untangler.pending.add(place);
      if (tour.instance.hasFixedWorths) this.#untangler.run(tour);
    }
    this.#untangler.pending.clear();
  }
}
