import type { Command } from 'commander';
import { addSightEditCommands } from './edit.ts';
import { addSightsCommand } from './list.ts';

export function addSightCommands(program: Command): void {
  addSightsCommand(program);
  addSightEditCommands(program);
}
