import type { Random } from '@forage/random';
import type { Instance } from '../model/instance.ts';
import { Insertion } from '../moves/insertion.ts';
import { Schedule } from '../schedule/schedule.ts';
import { Builder } from './builder.ts';
import type { Effort } from './effort.ts';
import { FlexibleStays } from './flexible-stays.ts';
import { Gambler } from './gambler.ts';
import { HardBudget } from './hard-budget.ts';
import { Neighbors } from './neighbors.ts';
import type { Objective } from './objective.ts';
import { Rebuilder } from './rebuilder.ts';
import { SoftBudget } from './soft-budget.ts';
import { Tour } from './tour.ts';

/** Temperatures, in mean worths of a visit. Exact stays make a smooth landscape, which needs less heat. */
const FIXED_HOT = 0.4;
const FIXED_COLD = 0.03;
const FLEXIBLE_HOT = 0.2;
const FLEXIBLE_COLD = 0.01;
const ITERATIONS_PER_TEMPERATURE = 8;
const RETIME_CHANCE = 0.15;
/** The fewer the places, the likelier a blind change is to hit. */
const GAMBLES_TIMES_PLACES = 4;
const MAX_GAMBLE_CHANCE = 0.5;
/** Running sums carry rounding errors of up to this share. */
const DRIFT = 1e-9;

/** A feasible order. */
export interface Solution {
  readonly order: readonly number[];
  readonly value: number;
  readonly busySeconds: number;
}

/** How long one run lasts: until either limit is reached. */
export interface Span {
  readonly untilSpent: number;
  readonly maxIterations: number;
  /** The share of the full heat that it starts at. */
  readonly heat: number;
}

/** Simulated annealing over ruin-and-recreate steps. */
export class Annealer {
  readonly #instance: Instance;
  readonly #random: Random;
  readonly #effort: Effort;
  readonly #objective: Objective;
  readonly #building: Objective;
  readonly #retiming: FlexibleStays | undefined;
  readonly #builder: Builder;
  readonly #rebuilder: Rebuilder;
  readonly #gambler: Gambler;
  readonly #schedule: Schedule;
  readonly #current: Tour;
  readonly #trial: Tour;

  constructor(instance: Instance, random: Random, effort: Effort) {
    const neighbors = new Neighbors(instance);
    const insertion = new Insertion(neighbors, random);
    const flexible = instance.hasFixedWorths ? undefined : new FlexibleStays(instance, insertion, random);
    this.#instance = instance;
    this.#random = random;
    this.#effort = effort;
    this.#building = flexible ?? new HardBudget(instance, insertion, random);
    this.#objective =
      flexible || instance.hasWindows ? this.#building : new SoftBudget(instance, insertion, random);
    this.#retiming = instance.hasTimeFactors ? flexible : undefined;
    this.#builder = new Builder(neighbors, this.#building, random);
    this.#rebuilder = new Rebuilder(neighbors, this.#objective, random);
    this.#gambler = new Gambler(neighbors, random);
    this.#schedule = new Schedule(instance);
    this.#current = new Tour(instance);
    this.#trial = new Tour(instance);
  }

  solutionOf(feasibleOrder: readonly number[]): Solution {
    const tour = this.#trial;
    tour.load(feasibleOrder);
    return { order: feasibleOrder, value: this.#objective.value(tour), busySeconds: tour.busySeconds };
  }

  build(base: Solution, anchored: boolean): Solution {
    const tour = this.#trial;
    tour.load(base.order);
    this.#builder.fill(tour, anchored);
    return this.#keep(tour, this.#objective.value(tour)) ?? base;
  }

  /** The best solution met on a run from `start`. */
  anneal(start: Solution, { untilSpent, maxIterations, heat }: Span): Solution {
    const [objective, effort, random] = [this.#objective, this.#effort, this.#random];
    const [current, trial] = [this.#current, this.#trial];
    const { hasFixedWorths, costPerSecond, size } = this.#instance;
    const hot = heat * (hasFixedWorths ? FIXED_HOT : FLEXIBLE_HOT);
    const cold = hasFixedWorths ? FIXED_COLD : FLEXIBLE_COLD;
    const gambleChance = Math.min(MAX_GAMBLE_CHANCE, GAMBLES_TIMES_PLACES / size);
    const startSpent = effort.spent;
    let best = start;
    let value = this.solutionOf(start.order).value;
    let temperature = 0;
    current.copy(trial);
    objective.adopt(current);

    for (let iteration = 0; iteration < maxIterations && effort.spend(untilSpent); iteration++) {
      if (iteration % ITERATIONS_PER_TEMPERATURE === 0) {
        const progress = Math.max(
          iteration / maxIterations,
          (effort.spent - startSpent) / (untilSpent - startSpent),
        );
        const scale =
          Math.max(Math.abs(value), costPerSecond * current.busySeconds) / Math.max(1, current.count);
        temperature = scale * hot * (cold / hot) ** Math.min(1, progress);
      }
      if (this.#retiming && trial.count > 1 && random.next() < RETIME_CHANCE) {
        if (!this.#retiming.retime(trial, temperature)) continue;
      } else if (random.next() < gambleChance) {
        this.#gambler.run(trial);
      } else {
        this.#rebuilder.run(trial, current);
      }
      const trialValue = objective.value(trial);
      if (trialValue > best.value || (trialValue === best.value && trial.busySeconds < best.busySeconds)) {
        best = this.#keep(trial, trialValue) ?? best;
      }
      const threshold = objective.merit(current, value) + temperature * Math.log(1 - random.next());
      if (objective.merit(trial, trialValue) >= threshold) {
        value = trialValue;
        current.copy(trial);
        objective.adopt(current);
      } else {
        trial.copy(current);
      }
    }
    return best;
  }

  /** The tour as a solution, if exact arithmetic finds it feasible. */
  #keep(tour: Tour, value: number): Solution | undefined {
    if (value === -Infinity || tour.busySeconds > this.#instance.budgetSeconds * (1 + DRIFT))
      return undefined;
    this.#schedule.load(tour.list(), tour.count);
    return this.#schedule.time()
      ? { order: tour.toOrder(), value, busySeconds: tour.busySeconds }
      : undefined;
  }
}
