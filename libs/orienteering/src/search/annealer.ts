import { SearchPart } from '../model/search-part.ts';
import { Tour } from '../model/tour.ts';
import { chooseObjectives } from '../objectives/choose-objective.ts';
import { Construction } from '../operators/construction.ts';
import { Perturbation } from '../operators/perturbation.ts';
import { RuinAndRecreate } from '../operators/ruin-and-recreate.ts';
import { ANNEALING } from '../parameters.ts';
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

/** Simulated annealing over ruin-and-recreate steps. */
export class Annealer extends SearchPart {
  readonly #objectives = chooseObjectives(this);
  readonly #construction = new Construction(this);
  readonly #ruinAndRecreate = new RuinAndRecreate(this);
  readonly #perturbation = new Perturbation(this);
  readonly #schedule = new Schedule(this.instance);
  readonly #current = new Tour(this.instance);
  readonly #trial = new Tour(this.instance);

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
  anneal(start: Solution, effort: Effort, { untilSpent, maxIterations, heat }: Run): Solution {
    const [objective, random, current, trial] = [
      this.#objectives.main,
      this.random,
      this.#current,
      this.#trial,
    ];
    const { costPerSecond, size } = this.instance;
    const hot = heat * objective.temperatures.hot;
    const { cold } = objective.temperatures;
    const perturbationChance = Math.min(
      ANNEALING.maxPerturbationChance,
      ANNEALING.perturbationsTimesPlaces / size,
    );
    const startSpent = effort.spent;
    let best = start;
    let value = this.solutionOf(start.order).value;
    let temperature = 0;
    current.copy(trial);
    objective.accept(current);

    for (let iteration = 0; iteration < maxIterations && effort.spend(untilSpent); iteration++) {
      if (iteration % ANNEALING.iterationsPerTemperature === 0) {
        const progress = Math.max(
          iteration / maxIterations,
          (effort.spent - startSpent) / (untilSpent - startSpent),
        );
        const scale =
          Math.max(Math.abs(value), costPerSecond * current.busySeconds) / Math.max(1, current.count);
        temperature = scale * hot * (cold / hot) ** Math.min(1, progress);
      }
      if (objective.reorder && trial.count > 1 && random.next() < ANNEALING.reorderChance) {
        if (!objective.reorder(trial, temperature)) continue;
      } else if (random.next() < perturbationChance) {
        this.#perturbation.run(trial);
      } else {
        this.#ruinAndRecreate.run(trial, current, objective);
      }
      const trialValue = objective.value(trial);
      if (trialValue > best.value || (trialValue === best.value && trial.busySeconds < best.busySeconds)) {
        best = this.#keep(trial, trialValue) ?? best;
      }
      const threshold = objective.penalizedValue(current, value) + temperature * Math.log(1 - random.next());
      if (objective.penalizedValue(trial, trialValue) >= threshold) {
        value = trialValue;
        current.copy(trial);
        objective.accept(current);
      } else {
        trial.copy(current);
      }
    }
    return best;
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
