import type { Command } from 'commander';
import { addCharacterCommand } from './character.ts';
import { addHighlightsCommand } from './highlights.ts';

export function addInsightsCommands(program: Command): void {
  addCharacterCommand(program);
  addHighlightsCommand(program);
}
