import { SearchPart } from '../model/search-part.ts';
import type { Tour } from '../model/tour.ts';
import { BlockExchange } from '../moves/block-exchange.ts';
import { BLOCK_EXCHANGE } from '../parameters.ts';
import type { Schedule } from '../schedule/schedule.ts';

/** Moves visits towards their best times by many cheap block exchanges, even at the price of more travel. */
export class BlockExchangeSearch extends SearchPart {
  readonly #exchange = new BlockExchange(this.instance);

  /** Reorders the tour that `schedule` holds, and says whether it did. */
  run(tour: Tour, schedule: Schedule, price: number, temperature: number): boolean {
    const { kick, trialsPerVisit, tolerancePerDegree } = BLOCK_EXCHANGE;
    this.#exchange.load(schedule);
    const meanWorth = Math.abs(schedule.value) / tour.count;
    let changed = false;
    if (this.random.next() < kick.chance) {
      for (let trial = 0; trial < kick.trials && !changed; trial++)
        changed = this.#attempt(tour, price, kick.loss * meanWorth);
    }
    const trials = trialsPerVisit * tour.count;
    for (let left = trials - 1; left >= 0; left--) {
      if (this.#attempt(tour, price, (tolerancePerDegree * temperature * left) / trials)) changed = true;
    }
    return changed;
  }

  #attempt(tour: Tour, price: number, maxCost: number): boolean {
    const exchange = this.#exchange;
    const worthwhile =
      this.#draw() &&
      price * exchange.secondsAtCuts() +
        exchange.costOfReturns() -
        BLOCK_EXCHANGE.shareOfRegret * exchange.regret() <
        maxCost &&
      exchange.evaluate(tour, price) < maxCost;
    if (worthwhile) exchange.apply(tour);
    return worthwhile;
  }

  /** Draws an exchange, and says whether it changes anything. */
  #draw(): boolean {
    const exchange = this.#exchange;
    const one = this.#drawCut();
    const two = this.#drawCut();
    const kind = this.random.next();
    if (kind < BLOCK_EXCHANGE.reversalChance) {
      exchange.from = Math.min(one, two);
      exchange.middle = exchange.to = Math.max(one, two);
      exchange.reversed = 'first';
      return exchange.from + 1 < exchange.to;
    }
    const three =
      kind > 1 - BLOCK_EXCHANGE.singleVisitChance ? Math.min(exchange.count, two + 1) : this.#drawCut();
    exchange.from = Math.min(one, two, three);
    exchange.to = Math.max(one, two, three);
    exchange.middle = one + two + three - exchange.from - exchange.to;
    const flip = this.random.index(3);
    exchange.reversed = flip === 0 ? 'neither' : flip === 1 ? 'first' : 'second';
    return exchange.from < exchange.middle && exchange.middle < exchange.to;
  }

  /** The longer of two legs: long legs part the groups of places that can move as one. */
  #drawCut(): number {
    const { legs, count } = this.#exchange;
    const draw = this.random.next() * (count + 1);
    const one = draw | 0;
    const two = ((draw - one) * (count + 1)) | 0;
    return legs[two] > legs[one] ? two : one;
  }
}
