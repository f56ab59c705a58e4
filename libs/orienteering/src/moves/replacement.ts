import type { Tour } from '../model/tour.ts';
import type { HeldSchedule } from '../schedule/held-schedule.ts';
import type { Move } from './move.ts';

export const NO_PLACE = -1;

/**
 * Leaves out one visit and adds one at its best cut. Either may be `NO_PLACE`, and the same place for both moves
 * that visit. Its cost is the value lost, estimated.
 */
export class Replacement implements Move<[leaving: number, joining: number, maxCost: number]> {
  #leaving = NO_PLACE;
  #joining = NO_PLACE;
  #after = NO_PLACE;
  /** Of leaving out alone: the change in seconds, its cost apart from their price, and the room left. */
  #seconds = 0;
  #cost = 0;
  #roomSeconds = 0;

  constructor(private readonly held: HeldSchedule) {}

  evaluate(tour: Tour, leaving: number, joining: number, maxCost: number): number {
    this.#leaving = leaving;
    this.#joining = joining;
    this.#seconds = this.#cost = 0;
    this.#roomSeconds = this.held.roomSeconds;
    if (leaving === NO_PLACE) return this.#costOfJoining(tour, maxCost);
    tour.visited[leaving] = 0;
    this.#leaveOut(tour);
    const cost =
      joining === NO_PLACE
        ? this.#cost + this.held.costOfTime(this.#seconds)
        : this.#costOfJoining(tour, maxCost);
    tour.visited[leaving] = 1;
    return cost;
  }

  apply(tour: Tour): void {
    if (this.#leaving !== NO_PLACE) tour.remove(this.#leaving);
    if (this.#joining !== NO_PLACE) tour.insert(this.#joining, this.#after);
  }

  #leaveOut({ instance, visited }: Tour): void {
    const { order, legs, worthSums, shiftPrices, positions, stays, worths } = this.held;
    const place = this.#leaving;
    const position = positions[place];
    const before = order[position - 1];
    const following = order[position + 1];
    this.#seconds = instance.leg(before, following) - legs[position - 1] - legs[position] - stays[place];
    this.#roomSeconds -= this.#seconds + stays[place] - instance.minStay[place];
    this.#cost =
      worthSums[position] -
      worthSums[position - 1] -
      instance.costPerVisit +
      this.#seconds * shiftPrices[position] -
      instance.costPerReturn *
        (instance.crossingsVia(before, place, following) - instance.isAlone(place, visited));
    if (place !== this.#joining) this.#cost -= instance.overlaps.lossTo(place, visited, worths);
  }

  #costOfJoining(tour: Tour, maxCost: number): number {
    const { held } = this;
    const { instance, visited } = tour;
    const place = this.#joining;
    const cost = this.#cost + instance.costPerVisit;
    if (place === this.#leaving)
      return this.#atBestCut(tour, cost, held.stays[place], held.gains[place], maxCost);

    const leastSeconds = this.#seconds + instance.minStay[place];
    if (cost + held.costOfTime(leastSeconds) - instance.peakWorth[place] > maxCost) return Infinity;
    const kept = instance.overlaps.keptShare(place, visited);
    const stay = instance.stayAtRate(place, kept * instance.prize[place], held.rateAfter(leastSeconds));
    const gain = kept * instance.gain(place, stay);
    if (cost + held.costOfTime(this.#seconds + stay) - gain * instance.peakPrize[place] > maxCost)
      return Infinity;
    const loss = instance.overlaps.lossTo(place, visited, held.worths);
    return this.#atBestCut(tour, cost + loss, stay, gain, maxCost);
  }

  /** @param cost What does not depend on the cut. */
  #atBestCut({ instance, visited }: Tour, cost: number, stay: number, gain: number, maxCost: number): number {
    const { held } = this;
    const { order, legs, leaves, shiftPrices, count } = held;
    const place = this.#joining;
    const saved = this.#seconds;
    const peakWorth = gain * instance.peakPrize[place];
    const gap = this.#leaving === NO_PLACE ? -1 : held.positions[this.#leaving];
    const leavingSlope = gap < 0 ? 0 : held.slopes[gap];
    const room = this.#roomSeconds - instance.minStay[place];
    const firstEntry = instance.isAlone(place, visited);
    let best = maxCost;
    for (let cut = 0; cut <= count; cut++) {
      const fillsGap = cut === gap - 1;
      if (cut === gap || (fillsGap && place === this.#leaving)) continue;
      const before = order[cut];
      const following = order[fillsGap ? cut + 2 : cut + 1];
      const there = instance.leg(before, place);
      const detour =
        there + instance.leg(place, following) - (fillsGap ? instance.leg(before, following) : legs[cut]);
      if (!(detour <= room)) continue;
      const seconds = detour + stay;
      const shiftPrice = cut < gap ? shiftPrices[cut] + leavingSlope : shiftPrices[cut];
      let here = cost + held.costOfTime(saved + seconds) + seconds * shiftPrice;
      if (here - peakWorth >= best) continue;
      const begin = Math.max(0, leaves[cut] + there + (cut > gap ? saved : 0));
      if (instance.beginAt(place, begin) > begin) continue;
      here +=
        instance.costPerReturn * (instance.crossingsVia(before, place, following) - firstEntry) -
        gain * instance.prizeAt(place, begin);
      if (here >= best) continue;
      best = here;
      this.#after = before;
    }
    return best < maxCost ? best : Infinity;
  }
}
