import type { Random } from '@forage/random';
import type { Instance } from './instance.ts';
import { Neighbors } from './neighbors.ts';

/** The moves, operators and objectives of one search share its instance, neighbor lists and random numbers. */
export class SearchPart {
  readonly instance: Instance;
  readonly random: Random;
  readonly neighbors: Neighbors;

  constructor(shared: { instance: Instance; random: Random; neighbors?: Neighbors }) {
    this.instance = shared.instance;
    this.random = shared.random;
    this.neighbors = shared.neighbors ?? new Neighbors(shared.instance);
  }
}
