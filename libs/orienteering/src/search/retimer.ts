import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import { BlockExchange } from '../moves/block-exchange.ts';
import type { Schedule } from '../schedule/schedule.ts';
import type { Tour } from './tour.ts';

const TRIALS_PER_VISIT = 7;
const REVERSAL_CHANCE = 0.4;
const SINGLE_VISIT_CHANCE = 0.2;
/** An exchange is worked out only if this share of its regret would pay for its travel. */
const HOPED_SHARE_OF_REGRET = 0.5;
const KICK_CHANCE = 0.3;
const KICK_TRIALS = 50;
/** What a kick may lose, in mean worths of a visit. */
const KICK_LOSS = 2.5;
const TOLERANCE_PER_DEGREE = 0.5;

/** Moves visits towards their best times by many cheap block exchanges, even at the price of more travel. */
export class Retimer {
  readonly #exchange: BlockExchange;
  readonly #random: Random;

  constructor(instance: Instance, random: Random) {
    this.#exchange = new BlockExchange(instance);
    this.#random = random;
  }

  /** Reorders the tour that `schedule` holds, and says whether it did. */
  run(tour: Tour, schedule: Schedule, price: number, temperature: number): boolean {
    const exchange = this.#exchange;
    exchange.load(schedule);
    const meanWorth = Math.abs(schedule.value) / tour.count;
    let changed = false;
    if (this.#random.next() < KICK_CHANCE) {
      for (let trial = 0; trial < KICK_TRIALS && !changed; trial++)
        changed = this.#attempt(price, -KICK_LOSS * meanWorth);
    }
    const trials = TRIALS_PER_VISIT * tour.count;
    for (let left = trials - 1; left >= 0; left--) {
      if (this.#attempt(price, (-TOLERANCE_PER_DEGREE * temperature * left) / trials)) changed = true;
    }
    for (let cut = 0; changed && cut <= tour.count; cut++)
      tour.link(exchange.order[cut], exchange.order[cut + 1]);
    return changed;
  }

  #attempt(price: number, minChange: number): boolean {
    const exchange = this.#exchange;
    const worthwhile =
      this.#draw() &&
      HOPED_SHARE_OF_REGRET * exchange.regret() - price * exchange.secondsAtCuts() > minChange &&
      exchange.evaluate(price) > minChange;
    if (worthwhile) exchange.apply();
    return worthwhile;
  }

  /** Draws an exchange, and says whether it changes anything. */
  #draw(): boolean {
    const exchange = this.#exchange;
    const one = this.#drawCut();
    const two = this.#drawCut();
    const kind = this.#random.next();
    if (kind < REVERSAL_CHANCE) {
      exchange.from = Math.min(one, two);
      exchange.middle = exchange.to = Math.max(one, two);
      exchange.reversed = 'first';
      return exchange.from + 1 < exchange.to;
    }
    const three = kind > 1 - SINGLE_VISIT_CHANCE ? Math.min(exchange.count, two + 1) : this.#drawCut();
    exchange.from = Math.min(one, two, three);
    exchange.to = Math.max(one, two, three);
    exchange.middle = one + two + three - exchange.from - exchange.to;
    const flip = this.#random.index(3);
    exchange.reversed = flip === 0 ? 'neither' : flip === 1 ? 'first' : 'second';
    return exchange.from < exchange.middle && exchange.middle < exchange.to;
  }

  /** The longer of two legs: long legs part the groups of places that can move as one. */
  #drawCut(): number {
    const { legs, count } = this.#exchange;
    const draw = this.#random.next() * (count + 1);
    const one = draw | 0;
    const two = ((draw - one) * (count + 1)) | 0;
    return legs[two] > legs[one] ? two : one;
  }
}
