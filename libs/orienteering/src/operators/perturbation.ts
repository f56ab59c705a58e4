import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { PERTURBATION } from '../parameters.ts';

/**
 * Makes random changes and leaves the exact value to judge them. Ranking by estimates would never choose some
 * good ones: a visit that pays by delaying the rest, one that costs by making them wait, a way round a gap.
 */
export class Perturbation extends SearchPart {
  run(tour: Tour): void {
    const { random } = this;
    const { visitable, required, maxVisits, hasTimeFactors } = tour.instance;
    if (random.next() < PERTURBATION.path.chance) return this.#insertPath(tour);
    if (hasTimeFactors && random.next() < PERTURBATION.shuffle.chance) {
      this.#shuffleStretch(tour);
      if (random.next() < PERTURBATION.shuffle.aloneChance) return;
    }
    for (let changes = 1 + random.index(PERTURBATION.maxChanges); changes > 0; changes--) {
      const place = visitable[random.index(visitable.length)];
      const wasVisited = tour.visited[place];
      if (wasVisited) tour.remove(place);
      if (tour.count < maxVisits && (!wasVisited || required[place] || random.next() < 0.5)) {
        tour.insert(place, tour.placeAt(random.index(tour.count + 1)));
      }
    }
  }

  /** When prizes change with time, moving one visit shifts all later ones, so a good order may have no good neighbor. */
  #shuffleStretch(tour: Tour): void {
    const order = tour.toOrder();
    const first = this.random.index(1 + Math.max(0, order.length - PERTURBATION.shuffle.visits));
    const stretch = order.slice(first, first + PERTURBATION.shuffle.visits);
    this.random.shuffle(stretch);
    tour.load(order.toSpliced(first, stretch.length, ...stretch));
  }

  /** Hops from neighbor to neighbor until there is a way back. Where most legs have none, that is the only way in. */
  #insertPath(tour: Tour): void {
    const { instance } = tour;
    const first = tour.placeAt(this.random.index(tour.count + 1));
    let here = first;
    if (this.random.next() < PERTURBATION.path.replaceChance) this.#dropAfter(tour, here);
    const following = tour.next[here];
    let hopsLeft = 1 + this.random.index(PERTURBATION.path.maxVisits);
    while (
      tour.count < instance.maxVisits &&
      (hopsLeft-- > 0 || instance.leg(here, following) === Infinity)
    ) {
      const near = this.#drawNear(tour, here);
      if (near < 0) return;
      const fitted = here !== first && tour.busySeconds <= instance.budgetSeconds;
      tour.insert(near, here);
      const overruns = tour.busySeconds > instance.budgetSeconds && instance.leg(near, following) < Infinity;
      if (fitted && overruns) return tour.remove(near);
      here = near;
    }
  }

  /** Makes room, for a path that fits only in place of other visits. */
  #dropAfter(tour: Tour, here: number): void {
    const { end, required } = tour.instance;
    for (let left = 1 + this.random.index(PERTURBATION.path.maxVisits); left > 0; left--) {
      const place = tour.next[here];
      if (place === end || required[place]) return;
      tour.remove(place);
    }
  }

  #drawNear({ instance, visited }: Tour, place: number): number {
    const { neighbors } = this;
    const list = neighbors.of(place);
    let drawn = -1;
    for (let entry = list; entry < list + neighbors.count; entry++) {
      const near = neighbors.places[entry];
      if (visited[near] || instance.leg(place, near) === Infinity) continue;
      drawn = near;
      if (this.random.next() < PERTURBATION.path.nearestChance) break;
    }
    return drawn;
  }
}
