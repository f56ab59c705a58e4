import type { Random } from '@forage/random';
import { Candidates } from './candidates.ts';
import type { Neighbors } from './neighbors.ts';
import type { Objective } from './objective.ts';
import { Ruin } from './ruin.ts';
import type { Tour } from './tour.ts';
import { Untangler } from './untangler.ts';

const NEAR_EACH_REMOVED = 7;
const NEAR_EACH_NEWCOMER = 4;
const NEAR_A_FORCED_PLACE = 10;
/** A short tour passes few places, so it must look further afield. */
const STRANGERS_TIMES_VISITS = 300;
const MAX_STRANGERS = 10;
const FORCE_CHANCE = 0.2;
const RUIN_AT_FORCED_CHANCE = 0.5;
const UNTANGLE_CHANCE = 0.9;

/** One step of the search: ruins part of a tour and recreates it. */
export class Rebuilder {
  readonly #objective: Objective;
  readonly #random: Random;
  readonly #ruin: Ruin;
  readonly #candidates: Candidates;
  readonly #untangler: Untangler;

  constructor(neighbors: Neighbors, objective: Objective, random: Random) {
    this.#objective = objective;
    this.#random = random;
    this.#ruin = new Ruin(neighbors, random);
    this.#candidates = new Candidates(neighbors, objective, random);
    this.#untangler = new Untangler(neighbors);
  }

  /** Changes `tour`, which comes as a copy of `current`. */
  run(tour: Tour, current: Tour): void {
    const random = this.#random;
    const candidates = this.#candidates;
    const { removed } = this.#ruin;
    const { required } = tour.instance;
    this.#objective.drawPrice(current);
    // No place of a far group pays for the way there alone, so one is put in whatever it costs.
    const forced = random.next() < FORCE_CHANCE ? candidates.drawStranger(tour) : -1;
    this.#ruin.run(tour, forced >= 0 && random.next() < RUIN_AT_FORCED_CHANCE ? forced : -1);

    candidates.clear();
    random.shuffle(removed.places, tour.instance.requiredCount > 0 ? removed.count : 0);
    for (let index = 0; index < removed.count; index++) {
      const place = removed.places[index];
      if (required[place]) this.#insert(tour, place, true);
      candidates.add(place);
      candidates.addNear(tour, place, NEAR_EACH_REMOVED);
    }
    for (let left = Math.min(MAX_STRANGERS, STRANGERS_TIMES_VISITS / (current.count + 1)); left > 0; left--) {
      const stranger = candidates.drawStranger(tour);
      if (stranger >= 0) candidates.add(stranger);
    }
    if (forced >= 0 && this.#insert(tour, forced, true)) {
      candidates.add(forced);
      candidates.addNear(tour, forced, NEAR_A_FORCED_PLACE);
    }

    candidates.arrange(current.busySeconds / (current.count + 1) / 2);
    for (let index = 0; index < candidates.count; index++) {
      const place = candidates.places[index];
      if (this.#insert(tour, place, required[place] === 1) && !current.visited[place]) {
        candidates.addNear(tour, place, NEAR_EACH_NEWCOMER);
      }
    }
    // The shortest order is not the best one when prizes change with time.
    if (!tour.instance.hasTimeFactors && random.next() < UNTANGLE_CHANCE) this.#untangle(tour, current);
    this.#prune(tour);
  }

  #prune(tour: Tour): void {
    const candidates = this.#candidates;
    const { required } = tour.instance;
    for (let index = candidates.count - 1; index >= 0; index--) {
      const place = candidates.places[index];
      if (tour.visited[place] && !required[place] && !this.#objective.paysItsWay(tour, place))
        tour.remove(place);
    }
  }

  #insert(tour: Tour, place: number, forced: boolean): boolean {
    return (
      !tour.visited[place] &&
      tour.count < tour.instance.maxVisits &&
      this.#objective.insert(tour, place, forced)
    );
  }

  #untangle(tour: Tour, current: Tour): void {
    const { stumps } = this.#ruin;
    const candidates = this.#candidates;
    for (let index = 0; index < stumps.count; index++) this.#noteNewLeg(tour, current, stumps.places[index]);
    for (let index = 0; index < candidates.count; index++)
      this.#noteNewLeg(tour, current, candidates.places[index]);
    this.#untangler.run(tour);
  }

  #noteNewLeg({ visited, next }: Tour, current: Tour, place: number): void {
    if (!visited[place]) return;
    if (
      current.visited[place] &&
      (next[place] === current.next[place] || next[place] === current.previous[place])
    )
      return;
    this.#untangler.pending.add(place);
    this.#untangler.pending.add(next[place]);
  }
}
