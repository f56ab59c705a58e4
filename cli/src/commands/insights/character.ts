import { Character, type Characteristic, InsightMethod, InsightsServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { counted, formatOf, printJson } from '../../terminal/output.ts';
import { type Column, formatTable } from '../../terminal/table.ts';
import {
  addInsightOptions,
  EVIDENCE_NAMES,
  formatOption,
  type InsightOptions,
  requestOf,
  type TableOptions,
} from './options.ts';
import { addPeriodOptions, periodOf } from './period.ts';
import { audienceLine, fineShare, printCsv, printSections } from './printing.ts';

export function addCharacterCommand(program: Command): void {
  const command = program
    .command('character')
    .description('tell what marks a site for its locals and its tourists');
  addPeriodOptions(addInsightOptions(command, 'concepts in each list'))
    .addOption(formatOption())
    .action(connected(showCharacter));
}

async function showCharacter(forage: Connection, options: InsightOptions & TableOptions): Promise<void> {
  const character = await forage
    .to(InsightsServiceDefinition)
    .getCharacter({ ...requestOf(options), period: periodOf(options) });
  const format = formatOf(options);
  if (format === 'json') return printJson(Character, character);
  if (format === 'csv') return printCsv(({ writeCharacter }) => writeCharacter(character), character.gaps);
  await printSections([audienceLine(character), ...conceptSections(character)], character.gaps);
}

function conceptSections(character: Character): string[] {
  const { localConcepts, touristConcepts, concepts, method, evidence, otherSiteCount } = character;
  const lists = Object.entries({
    Locals: localConcepts,
    Tourists: touristConcepts,
    Everyone: concepts,
  }).filter(([, list]) => list.length > 0);
  if (lists.length === 0) return [];
  const isPaper = method === InsightMethod.PAPER;
  const tables = lists.map(([heading, list]) => conceptTable(heading, list, isPaper));
  const compared = otherSiteCount > 0 ? `, set against ${counted(otherSiteCount, 'other site')}` : '';
  const entropy = isPaper ? ` H(C|L) is ${character.conditionalEntropyBits.toFixed(3)} bits.` : '';
  return [...tables, `From ${EVIDENCE_NAMES[evidence]}${compared}.${entropy}`];
}

/** A column that is empty throughout is left out. */
function conceptTable(heading: string, list: Characteristic[], isPaper: boolean): string {
  const figures: Column<Characteristic>[] = [
    { heading: 'h(c|l)', cell: ({ score }) => (isPaper ? score.toFixed(5) : '') },
    { heading: 'People', cell: ({ photographerCount }) => photographerCount },
    { heading: "Locals' photos", cell: ({ localShare }) => fineShare(localShare) },
    { heading: "Tourists' photos", cell: ({ touristShare }) => fineShare(touristShare) },
  ];
  return formatTable(list, [
    { heading, cell: ({ label }) => label },
    ...figures
      .filter(({ cell }) => cell(list[0], 0) !== '')
      .map((column) => ({ ...column, alignRight: true })),
  ]);
}
