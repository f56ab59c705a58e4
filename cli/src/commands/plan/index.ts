import type { Command } from 'commander';
import { addPlanCommand } from './plan.ts';
import { addSpotsCommand } from './spots.ts';

export { planAndPrint } from './plan.ts';

export function addPlanCommands(program: Command): void {
  addPlanCommand(program);
  addSpotsCommand(program);
}
