import type { Problem } from '../problem.ts';

/** For each place, the entries `first[place]` up to `first[place + 1]`. */
interface Lists {
  readonly first: Int32Array;
  readonly other: Int32Array;
  /** 1 − share: what the weaker of the two keeps. */
  readonly kept: Float64Array;
  /** 1 where the two are of one group. */
  readonly sameGroup: Uint8Array;
}

type Pair = [stronger: number, weaker: number, kept: number, sameGroup: number];

/** What visits take from one another's worth, by their overlaps and their groups. */
export class Overlaps {
  readonly count: number;

  readonly #stronger: Lists;
  readonly #weaker: Lists;
  /** By how many stronger places of the group are visited. */
  readonly #rankShares: Float64Array;
  /** Of the last `keptShare`. */
  #rank = 0;

  constructor({ places, overlaps = [], groupShares = [1] }: Problem, peakWorth: Float64Array) {
    const pairOf = (a: number, b: number, kept: number, sameGroup: number): Pair =>
      peakWorth[a] > peakWorth[b] || (peakWorth[a] === peakWorth[b] && a < b)
        ? [a, b, kept, sameGroup]
        : [b, a, kept, sameGroup];
    const pairs = overlaps.map(({ first, second, share }) => pairOf(first, second, 1 - share, 0));
    const groups = new Map<number, number[]>();
    places.forEach(({ group }, place) => {
      if (group === undefined) return;
      const members = groups.get(group) ?? [];
      for (const member of members) pairs.push(pairOf(member, place, 1, 1));
      members.push(place);
      groups.set(group, members);
    });
    this.count = pairs.length;
    this.#stronger = listsOf(pairs, places.length, 1);
    this.#weaker = listsOf(pairs, places.length, 0);
    this.#rankShares = new Float64Array(places.length + 1).fill(groupShares.at(-1)!);
    this.#rankShares.set(groupShares.slice(0, places.length));
  }

  /** The share of its worth that `place` keeps beside the stronger places that are visited. */
  keptShare(place: number, visited: Uint8Array): number {
    const { first, other, kept, sameGroup } = this.#stronger;
    let share = 1;
    let rank = 0;
    for (let entry = first[place], end = first[place + 1]; entry < end; entry++) {
      if (visited[other[entry]] === 0) continue;
      share *= kept[entry];
      rank += sameGroup[entry];
    }
    this.#rank = rank;
    return share * this.#rankShares[rank];
  }

  /** About what a visit to `place` would take from the weaker ones, which are worth `worths` alone. */
  lossTo(place: number, visited: Uint8Array, worths: Float64Array): number {
    const { first, other, kept, sameGroup } = this.#weaker;
    const shares = this.#rankShares;
    let loss = 0;
    for (let entry = first[place], end = first[place + 1]; entry < end; entry++) {
      if (visited[other[entry]] === 0) continue;
      const worth = worths[other[entry]] * this.keptShare(other[entry], visited);
      if (worth !== 0)
        loss += worth * (1 - (kept[entry] * shares[this.#rank + sameGroup[entry]]) / shares[this.#rank]);
    }
    return loss;
  }
}

/** @param owner The side of a pair in whose list it goes. */
function listsOf(pairs: Pair[], size: number, owner: 0 | 1): Lists {
  const first = new Int32Array(size + 1);
  for (const pair of pairs) first[pair[owner]]++;
  for (let place = 1; place <= size; place++) first[place] += first[place - 1];
  const other = new Int32Array(pairs.length);
  const kept = new Float64Array(pairs.length);
  const sameGroup = new Uint8Array(pairs.length);
  for (const pair of pairs) {
    const entry = --first[pair[owner]];
    other[entry] = pair[1 - owner];
    kept[entry] = pair[2];
    sameGroup[entry] = pair[3];
  }
  return { first, other, kept, sameGroup };
}
