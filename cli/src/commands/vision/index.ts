import type { Command } from 'commander';

export function addVisionCommands(_program: Command): void {}
