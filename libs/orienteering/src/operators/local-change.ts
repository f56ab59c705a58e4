import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { BlockExchange } from '../moves/block-exchange.ts';
import { NO_PLACE, Replacement } from '../moves/replacement.ts';
import { LOCAL_CHANGE } from '../parameters.ts';
import type { HeldSchedule } from '../schedule/held-schedule.ts';

/**
 * Draws small changes until one looks good enough to be worth planning. Ruin and recreate changes so much at once
 * that it seldom finds the last few that pay.
 */
export class LocalChange extends SearchPart {
  readonly #exchange: BlockExchange;
  readonly #replacement: Replacement;
  /** The places that could pay, the most valuable first. */
  readonly #promising: number[];

  constructor(
    search: SearchPart,
    private readonly held: HeldSchedule,
  ) {
    super(search);
    const { visitable, peakRate, peakWorth, costPerSecond } = this.instance;
    this.#exchange = new BlockExchange(held);
    this.#replacement = new Replacement(held);
    this.#promising = visitable
      .filter((place) => peakRate[place] > costPerSecond)
      .sort((a, b) => peakWorth[b] - peakWorth[a]);
  }

  /** Changes the tour that `held` describes at an estimated loss under `maxCost`, or says that it did not. */
  run(tour: Tour, maxCost: number): boolean {
    for (let trial = 0; trial < LOCAL_CHANGE.trials && tour.count > 0; trial++) {
      const exchanges = this.random.next() < LOCAL_CHANGE.exchangeChance;
      const cost = exchanges ? this.#drawExchange(tour, maxCost) : this.#drawReplacement(tour, maxCost);
      if (cost < maxCost) {
        (exchanges ? this.#exchange : this.#replacement).apply(tour);
        return true;
      }
    }
    return false;
  }

  #drawReplacement(tour: Tour, maxCost: number): number {
    const { random } = this;
    const { order, count, worthSums } = this.held;
    const { instance, visited } = tour;
    const { moveChance, removeChance, swapNearChance } = LOCAL_CHANGE.replacement;
    const kind = random.next();
    let position = 1 + random.index(count);
    let joining = NO_PLACE;
    if (kind < moveChance) return this.#replacement.evaluate(tour, order[position], order[position], maxCost);
    if (kind >= moveChance + removeChance + swapNearChance) {
      // Where no place could pay, the start stands in: it always counts as visited.
      joining = this.#promising[this.#drawRank(this.#promising.length)] ?? instance.start;
      if (visited[joining]) return Infinity;
      if (count < instance.maxVisits && random.next() >= LOCAL_CHANGE.swapFarChance)
        return this.#replacement.evaluate(tour, NO_PLACE, joining, maxCost);
      const other = 1 + random.index(count);
      if (worthSums[other] - worthSums[other - 1] < worthSums[position] - worthSums[position - 1])
        position = other;
    } else if (kind >= moveChance + removeChance) {
      joining = this.#drawNear(order[position]);
      if (visited[joining]) return Infinity;
    }
    if (instance.required[order[position]]) return Infinity;
    return this.#replacement.evaluate(tour, order[position], joining, maxCost);
  }

  #drawExchange(tour: Tour, maxCost: number): number {
    const { random, held } = this;
    const exchange = this.#exchange;
    const one = this.#drawCut();
    const two = this.#drawCut();
    if (random.next() < LOCAL_CHANGE.reversalChance) {
      exchange.from = Math.min(one, two);
      exchange.middle = exchange.to = Math.max(one, two);
      exchange.reversed = 'first';
      return exchange.from + 1 < exchange.to ? exchange.evaluate(tour, maxCost) : Infinity;
    }
    const { chance, visits } = LOCAL_CHANGE.shortBlock;
    const three =
      random.next() < chance
        ? Math.max(0, Math.min(held.count, two - visits + random.index(2 * visits + 1)))
        : this.#drawCut();
    exchange.from = Math.min(one, two, three);
    exchange.to = Math.max(one, two, three);
    exchange.middle = one + two + three - exchange.from - exchange.to;
    const flip = random.index(3);
    exchange.reversed = flip === 0 ? 'neither' : flip === 1 ? 'first' : 'second';
    const changes = exchange.from < exchange.middle && exchange.middle < exchange.to;
    return changes ? exchange.evaluate(tour, maxCost) : Infinity;
  }

  /** The longer of two random legs, both from one draw. Long legs part the groups of places that can move as one. */
  #drawCut(): number {
    const { legs, count } = this.held;
    const draw = this.random.next() * (count + 1);
    const one = draw | 0;
    const two = ((draw - one) * (count + 1)) | 0;
    return legs[two] > legs[one] ? two : one;
  }

  #drawNear(place: number): number {
    const { neighbors } = this;
    return neighbors.places[
      neighbors.of(place) + this.#drawRank(Math.min(neighbors.count, LOCAL_CHANGE.neighbors))
    ];
  }

  /** The lower the likelier. */
  #drawRank(count: number): number {
    const draw = this.random.next();
    return (draw * draw * count) | 0;
  }
}
