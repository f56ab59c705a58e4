import type { Command } from 'commander';

export function addProfilingCommands(_program: Command): void {}
