// What the commands about audiences print alike.
import { type AudienceCounts, type Gap, GapKind } from '@forage/api';
import { counted, percent, print } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import type { Column } from '../../terminal/table.ts';

export function printSections(sections: string[], gaps: Gap[]): Promise<void> {
  return print([...sections, gaps.map(({ message }) => message).join('\n')].filter(Boolean).join('\n\n'));
}

/** A table has no place for what its figures lack, so that goes to standard error. */
export async function printCsv(
  write: (writers: typeof import('@forage/formats/insights')) => string,
  gaps: Gap[],
): Promise<void> {
  await print(write(await import('@forage/formats/insights')));
  for (const { message } of gaps) new Progress().log(message);
}

export function audienceLine({
  localCount = 0,
  touristCount = 0,
  unknownCount,
  enclosingSiteId,
  gaps,
}: Partial<AudienceCounts> & { unknownCount: number; enclosingSiteId?: string; gaps: Gap[] }): string {
  const known = localCount + touristCount;
  if (known === 0 || gaps.some(({ kind }) => kind === GapKind.TOO_BRIEF))
    return `${counted(known + unknownCount, 'photographer')}.`;
  const withShare = (count: number, noun: string): string =>
    `${counted(count, noun)} (${percent(count / known)})`;
  const parts = [
    withShare(localCount, 'local'),
    withShare(touristCount, 'tourist'),
    unknownCount > 0 && `${counted(unknownCount, 'photographer')} without dates`,
    enclosingSiteId && `judged over ${enclosingSiteId}`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

export function countColumns<Row extends { photographers: AudienceCounts | undefined }>(
  rows: Row[],
): Column<Row>[] {
  const column = (heading: string, cell: (counts: AudienceCounts) => string | number): Column<Row> => ({
    heading,
    cell: ({ photographers }) => cell(photographers!),
    alignRight: true,
  });
  if (rows.every(({ photographers }) => photographers!.localShare === undefined))
    return [column('People', ({ unknownCount }) => unknownCount)];
  return [
    column('Locals', ({ localCount }) => localCount),
    column('Tourists', ({ touristCount }) => touristCount),
    column("Locals' share", ({ localShare }) => (localShare === undefined ? '' : percent(localShare))),
  ];
}

export function fineShare(share: number | undefined): string {
  return share === undefined ? '' : `${(100 * share).toFixed(1)}%`;
}
