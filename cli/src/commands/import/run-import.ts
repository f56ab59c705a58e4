import { createReadStream } from 'node:fs';
import { ImportSummary } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { type PhotoRecord, readDelimited } from '@forage/formats/photos';
import type { GlobalOptions } from '../../connect.ts';
import { counted, print, printJson } from '../../terminal/output.ts';
import { type Destination, importRecords } from './import-photos.ts';

export async function runImport(
  forage: Connection,
  options: Destination & GlobalOptions,
  paths: string[],
): Promise<void> {
  async function* records(): AsyncGenerator<PhotoRecord[]> {
    for (const path of paths) yield* readDelimited(createReadStream(path));
  }
  const summary = await importRecords(forage, records(), options);
  if (options.json) return printJson(ImportSummary, summary);
  const { storedCount, duplicateCount, outsideCount, rejections } = summary;
  await print(
    `Stored ${counted(storedCount, 'photo')}; ${counted(duplicateCount, 'duplicate')}, ${outsideCount} outside.`,
  );
  for (const [reason, count] of Object.entries(rejections)) await print(`Rejected ${count}: ${reason}`);
}
