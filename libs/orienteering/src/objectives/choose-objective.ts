import type { SearchPart } from '../model/search-part.ts';
import { FlexibleStays } from './flexible-stays.ts';
import { HardBudget } from './hard-budget.ts';
import type { Objective } from './objective.ts';
import { SoftBudget } from './soft-budget.ts';

/** The objective that suits an instance, and one that keeps to the budget, to construct first tours with. */
export function chooseObjectives(search: SearchPart): { main: Objective; strict: Objective } {
  const { hasFixedWorths, hasWindows } = search.instance;
  const strict = hasFixedWorths ? new HardBudget(search) : new FlexibleStays(search);
  return { main: hasFixedWorths && !hasWindows ? new SoftBudget(search) : strict, strict };
}
