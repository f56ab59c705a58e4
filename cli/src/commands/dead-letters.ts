import {
  listAll,
  ListDeadLettersResponse,
  MAX_PAGE_SIZE,
  OperationsServiceDefinition,
  ResolveDeadLettersResponse,
} from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type Command, Option } from 'commander';
import { connected, type GlobalOptions } from '../connect.ts';
import { formatAge } from '../terminal/age.ts';
import { counted, print, printJson } from '../terminal/output.ts';
import { formatTable } from '../terminal/table.ts';

export function addDeadLettersCommand(program: Command): void {
  program
    .command('dead-letters')
    .description('list the events that were set aside, or replay or discard them')
    .option('--replay <id...>', 'send these again, or "all"')
    .addOption(new Option('--discard <id...>', 'forget these, or "all"').conflicts('replay'))
    .action(connected(deadLetters));
}

async function deadLetters(
  forage: Connection,
  { replay, discard, json }: GlobalOptions & { replay?: string[]; discard?: string[] },
): Promise<void> {
  const operations = forage.to(OperationsServiceDefinition);
  const letters = await listAll(operations.listDeadLetters, (page) => page.deadLetters);
  const chosen = replay ?? discard;
  if (chosen) {
    const ids = chosen.includes('all') ? letters.map(({ deadLetterId }) => deadLetterId) : chosen;
    const resolve = replay ? operations.replayDeadLetters : operations.discardDeadLetters;
    let resolvedCount = 0;
    while (ids.length > 0)
      resolvedCount += (await resolve({ deadLetterIds: ids.splice(0, MAX_PAGE_SIZE) })).resolvedCount;
    if (json) return printJson(ResolveDeadLettersResponse, { resolvedCount });
    if (replay && letters.some(({ positions }) => positions.length > 0))
      process.stderr.write(
        'Messages of the intake topic are not kept; send them again, and discard their dead letters.\n',
      );
    return print(`${replay ? 'Replayed' : 'Discarded'} ${counted(resolvedCount, 'dead letter')}.`);
  }
  if (json) return printJson(ListDeadLettersResponse, { deadLetters: letters, nextPageToken: '' });
  if (letters.length === 0) return print('No dead letters.');
  await print(
    formatTable(letters, [
      { heading: 'Id', cell: (letter) => letter.deadLetterId },
      { heading: 'Age', cell: (letter) => formatAge(letter.createTime), alignRight: true },
      { heading: 'Topic', cell: (letter) => letter.topic },
      { heading: 'Group', cell: (letter) => letter.group },
      {
        heading: 'Key',
        cell: ({ key, positions }) => (positions.length > 0 ? counted(positions.length, 'message') : key),
      },
      { heading: 'Reason', cell: (letter) => letter.failure?.reason ?? '' },
    ]),
  );
}
