import type { Command } from 'commander';
import { addAudiencesCommand } from './audiences.ts';
import { addCharacterCommand } from './character.ts';
import { addCompareCommand } from './compare.ts';
import { addHighlightsCommand } from './highlights.ts';
import { addReportCommand } from './report.ts';

export function addInsightsCommands(program: Command): void {
  addCharacterCommand(program);
  addHighlightsCommand(program);
  addAudiencesCommand(program);
  addCompareCommand(program);
  addReportCommand(program);
}
