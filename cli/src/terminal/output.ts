import { once } from 'node:events';
import type { MessageType } from '@forage/api';
import type { Point } from '@forage/geo';

/** Writes a result to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Prints each message as one line of proto3 JSON. */
export async function printJson<Message>(type: MessageType<Message>, ...messages: Message[]): Promise<void> {
  const { toJson } = await import('@forage/api/json');
  if (messages.length > 0)
    await print(messages.map((message) => JSON.stringify(toJson(type, message))).join('\n'));
}

/** Text from a file or a server must not move the cursor or recolour the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** For example "1,204 photos". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? singular : plural}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Empty when it is not known. */
export function formatShare(share: number | undefined): string {
  return share === undefined ? '' : percent(share);
}

export function formatPoint({ latitude, longitude }: Point): string {
  return `${latitude.toFixed(5)},${longitude.toFixed(5)}`;
}

/** What `--format` chooses, or else `--json`. */
export function formatOf<Format extends string>({
  format,
  json,
}: {
  format?: Format;
  json?: boolean;
}): Format | 'json' | 'table' {
  return format ?? (json ? 'json' : 'table');
}
