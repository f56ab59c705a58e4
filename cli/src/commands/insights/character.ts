import {
  Character,
  type Characteristic,
  GapKind,
  InsightMethod,
  InsightsServiceDefinition,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Command } from 'commander';
import { connected } from '../../connect.ts';
import { counted, percent, print, printJson } from '../../terminal/output.ts';
import { type Column, formatTable } from '../../terminal/table.ts';
import { addInsightOptions, EVIDENCE_NAMES, type InsightOptions, requestOf } from './options.ts';

export function addCharacterCommand(program: Command): void {
  const command = program
    .command('character')
    .description('tell what marks a site for its locals and its tourists');
  addInsightOptions(command, 'concepts in each list').action(connected(showCharacter));
}

async function showCharacter(forage: Connection, options: InsightOptions): Promise<void> {
  const character = await forage.to(InsightsServiceDefinition).getCharacter(requestOf(options));
  if (options.json) return printJson(Character, character);
  const gaps = character.gaps.map(({ message }) => message).join('\n');
  await print([audienceLine(character), ...conceptSections(character), gaps].filter(Boolean).join('\n\n'));
}

function audienceLine({
  localCount = 0,
  touristCount = 0,
  unknownCount,
  enclosingSiteId,
  gaps,
}: Character): string {
  if (gaps.some(({ kind }) => kind === GapKind.TOO_BRIEF))
    return `${counted(localCount + touristCount + unknownCount, 'photographer')}.`;
  const known = localCount + touristCount;
  const withShare = (count: number, noun: string): string =>
    counted(count, noun) + (known > 0 ? ` (${percent(count / known)})` : '');
  const parts = [
    withShare(localCount, 'local'),
    withShare(touristCount, 'tourist'),
    unknownCount > 0 && `${counted(unknownCount, 'photographer')} without dates`,
    enclosingSiteId && `judged over ${enclosingSiteId}`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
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
  const share = (value: number | undefined): string =>
    value === undefined ? '' : `${(100 * value).toFixed(1)}%`;
  const figures: Column<Characteristic>[] = [
    { heading: 'h(c|l)', cell: ({ score }) => (isPaper ? score.toFixed(5) : '') },
    { heading: 'People', cell: ({ photographerCount }) => photographerCount },
    { heading: "Locals' photos", cell: ({ localShare }) => share(localShare) },
    { heading: "Tourists' photos", cell: ({ touristShare }) => share(touristShare) },
  ];
  return formatTable(list, [
    { heading, cell: ({ label }) => label },
    ...figures
      .filter(({ cell }) => cell(list[0], 0) !== '')
      .map((column) => ({ ...column, alignRight: true })),
  ]);
}
