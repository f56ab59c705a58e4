import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import type { Objective } from '../objectives/objective.ts';
import { MULTI_START } from '../parameters.ts';
import { Candidates } from './candidates.ts';
import { TwoOptSearch } from './two-opt-search.ts';

/** Fills a tour greedily, to start a run from. Its objective must keep to the budget. */
export class Construction extends SearchPart {
  readonly #candidates = new Candidates(this);
  readonly #twoOpt = new TwoOptSearch(this);

  /** A seeded tour is first drawn through places that may not pay, so that runs explore different parts. */
  fill(tour: Tour, objective: Objective, seeded: boolean): void {
    const candidates = this.#candidates;
    const { visitable, peakRate, maxVisits, start, budgetSeconds, hasFixedWorths, hasWindows } =
      this.instance;
    objective.drawPrice(tour);
    candidates.reset(objective.minRate);
    for (const place of visitable) {
      if (!tour.visited[place] && peakRate[place] >= objective.minRate) candidates.add(place);
    }
    // Fixed worths have no price of time yet, so only a compact tour makes a good first answer.
    if (!seeded && hasFixedWorths && !hasWindows) candidates.sort(start);
    else candidates.arrange(budgetSeconds / visitable.length);
    const seeds = seeded ? 1 + this.random.index(MULTI_START.maxSeedPlaces) : 0;
    for (let index = 0; index < candidates.count && tour.count < maxVisits; index++) {
      const place = candidates.places[index];
      if (!objective.insert(tour, place, index < seeds)) continue;
      this.#twoOpt.pending.add(place);
      if (hasFixedWorths) this.#twoOpt.run(tour);
    }
    this.#twoOpt.pending.clear();
  }
}
