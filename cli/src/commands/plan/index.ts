import type { Command } from 'commander';
import { addBestTimeCommand } from './best-time.ts';
import { addPlanCommand } from './plan.ts';
import { addSolveCommand } from './solve.ts';
import { addSpotsCommand } from './spots.ts';

export { planAndPrint } from './plan.ts';

export function addPlanCommands(program: Command): void {
  addPlanCommand(program);
  addBestTimeCommand(program);
  addSpotsCommand(program);
  addSolveCommand(program);
}
