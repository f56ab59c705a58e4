// kcat is built on librdkafka, and so shares no code with the client that Forage uses.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../deploy/support/tools.ts';
import { scratchFolder } from '../../support/forage.ts';

/** Sends the values to one partition, in order. */
export async function produce(
  brokers: string,
  topic: string,
  values: (string | Buffer)[],
  options: string[] = [],
) {
  const delimiter = '--next-message--';
  const file = join(scratchFolder(), 'messages');
  writeFileSync(file, Buffer.concat(values.flatMap((value) => [Buffer.from(value), Buffer.from(delimiter)])));
  await run(['kcat', '-P', '-b', brokers, '-t', topic, '-p', '0', '-D', delimiter, ...options, '-l', file]);
}

/** All that the topic holds. Each partition's messages are in order. */
export async function consume(brokers: string, topic: string) {
  const lines = (await run(['kcat', '-C', '-b', brokers, '-t', topic, '-e', '-q', '-J'])).split('\n');
  return lines.filter(Boolean).map((line) => {
    const {
      key,
      payload,
      headers = [],
    } = JSON.parse(line) as { key: string; payload: string; headers?: string[] };
    const named = headers.flatMap((name, at) => (at % 2 === 0 ? [[name, headers[at + 1]]] : []));
    return { key, value: JSON.parse(payload), headers: Object.fromEntries(named) };
  });
}
