import { SearchPart } from '../model/search-part.ts';
import { Tour } from '../model/tour.ts';
import { chooseObjectives } from '../objectives/choose-objective.ts';
import { Construction } from '../operators/construction.ts';
import { Perturbation } from '../operators/perturbation.ts';
import { RuinAndRecreate } from '../operators/ruin-and-recreate.ts';
import { ANNEALING } from '../parameters.ts';
import type { Steps } from '../problem.ts';
import { Schedule } from '../schedule/schedule.ts';
import type { Effort } from './effort.ts';

/** Running sums carry rounding errors of up to this share. */
const DRIFT = 1e-9;

/** A feasible order. */
export interface Solution {
  readonly order: readonly number[];
  readonly value: number;
  readonly busySeconds: number;
}

/** How long one run lasts: until either limit is reached. */
export interface Run {
  readonly untilSpent: number;
  readonly maxIterations: number;
  /** The share of the full heat that it starts at. */
  readonly heat: number;
}

/** Simulated annealing over ruin-and-recreate steps, each followed by a few local changes. */
export class Annealer extends SearchPart {
  readonly #objectives = chooseObjectives(this);
  readonly #construction = new Construction(this);
  readonly #ruinAndRecreate = new RuinAndRecreate(this);
  readonly #perturbation = new Perturbation(this);
  readonly #schedule = new Schedule(this.instance);
  readonly #current = new Tour(this.instance);
  readonly #trial = new Tour(this.instance);
  /** Of the current tour. */
  #value = 0;
  #best: Solution = { order: [], value: -Infinity, busySeconds: 0 };

  solutionOf(feasibleOrder: readonly number[]): Solution {
    const tour = this.#trial;
    tour.load(feasibleOrder);
    return { order: feasibleOrder, value: this.#objectives.main.value(tour), busySeconds: tour.busySeconds };
  }

  construct(base: Solution, seeded: boolean): Solution {
    const tour = this.#trial;
    tour.load(base.order);
    this.#construction.fill(tour, this.#objectives.strict, seeded);
    return this.#keep(tour, this.#objectives.main.value(tour)) ?? base;
  }

  /** The best solution met on a run from `start`. */
  *anneal(start: Solution, effort: Effort, { untilSpent, maxIterations, heat }: Run): Steps<Solution> {
    const objective = this.#objectives.main;
    const current = this.#current;
    const hot = heat * objective.temperatures.hot;
    const cooling = objective.temperatures.cold / hot;
    const startSpent = effort.spent;
    let temperature = 0;
    this.#best = start;
    this.#value = this.solutionOf(start.order).value;
    current.copy(this.#trial);
    objective.accept(current);

    for (let iteration = 0; iteration < maxIterations && effort.spend(untilSpent); iteration++) {
      const cools = iteration % ANNEALING.iterationsPerTemperature === 0;
      if (cools) {
        yield;
        const progress = Math.max(
          iteration / maxIterations,
          (effort.spent - startSpent) / (untilSpent - startSpent),
        );
        const worth = Math.max(Math.abs(this.#value), this.instance.costPerSecond * current.busySeconds);
        temperature = (worth / Math.max(1, current.count)) * hot * cooling ** Math.min(1, progress);
      }
      this.#change();
      this.#judge(this.#drawTolerance(temperature));
      this.#changeLocally(temperature, effort.spent);
    }
    return this.#best;
  }

  #change(): void {
    const { maxPerturbationChance, perturbationsTimesPlaces } = ANNEALING;
    const chance = Math.min(maxPerturbationChance, perturbationsTimesPlaces / this.instance.size);
    if (this.random.next() < chance) this.#perturbation.run(this.#trial);
    else this.#ruinAndRecreate.run(this.#trial, this.#current, this.#objectives.main);
  }

  #changeLocally(temperature: number, spent: number): void {
    const { localChange } = this.#objectives.main;
    if (!localChange) return;
    const { first, last } = ANNEALING.localChanges;
    for (let left = first + spent * (last - first) - this.random.next(); left > 0; left--) {
      const tolerance = this.#drawTolerance(temperature);
      if (localChange.run(this.#trial, tolerance)) this.#judge(tolerance);
    }
  }

  /** How much worse than the current tour a trial may be (the Metropolis rule). */
  #drawTolerance(temperature: number): number {
    return -temperature * Math.log(1 - this.random.next());
  }

  /** Moves on to the trial tour, or takes its change back. */
  #judge(tolerance: number): void {
    const objective = this.#objectives.main;
    const current = this.#current;
    const trial = this.#trial;
    const best = this.#best;
    const value = objective.value(trial);
    if (value > best.value || (value === best.value && trial.busySeconds < best.busySeconds)) {
      this.#best = this.#keep(trial, value) ?? best;
    }
    const threshold = objective.penalizedValue(current, this.#value) - tolerance;
    if (objective.penalizedValue(trial, value) >= threshold) {
      this.#value = value;
      current.copy(trial);
      objective.accept(current);
    } else {
      trial.copy(current);
    }
  }

  /** The tour as a solution, if exact arithmetic finds it feasible. */
  #keep(tour: Tour, value: number): Solution | undefined {
    if (value === -Infinity || tour.busySeconds > this.instance.budgetSeconds * (1 + DRIFT)) return undefined;
    this.#schedule.load(tour.list(), tour.count);
    return this.#schedule.time()
      ? { order: tour.toOrder(), value, busySeconds: tour.busySeconds }
      : undefined;
  }
}
