// Writes libs/api/src/generated from the protos: the messages, an index, descriptors and field numbers.
import { readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buf } from './buf.ts';

const OUTPUT = 'libs/api/src/generated';
const GOOGLE_RPC = 'node_modules/google-proto-files/google/rpc';
const API = [
  'proto/forage',
  ...['code', 'status', 'error_details'].map((name) => `${GOOGLE_RPC}/${name}.proto`),
];
const HEALTH = 'node_modules/grpc-health-check/proto/health';

buf(['generate'], API);

const exports = readdirSync('proto/forage/v1').map(
  (file) => `export * from './forage/v1/${basename(file, '.proto')}.ts';\n`,
);
writeFileSync(`${OUTPUT}/index.ts`, exports.join(''));

const descriptors = buf(
  ['build', '--as-file-descriptor-set', '--exclude-source-info', '-o', '-'],
  [...API, HEALTH],
);
writeFileSync(
  `${OUTPUT}/descriptor-set.ts`,
  `export const DESCRIPTOR_SET: Buffer = Buffer.from('${descriptors.toString('base64')}', 'base64');\n`,
);

// For code that cannot spare the time to load the descriptors.
interface DescriptorsJson {
  file: {
    package: string;
    messageType?: { name: string; field?: { jsonName: string; number: number }[] }[];
  }[];
}
const { file: files } = JSON.parse(
  buf(
    ['build', '--exclude-imports', '--exclude-source-info', '-o', '-#format=json'],
    ['proto/forage'],
  ).toString(),
) as DescriptorsJson;
const fieldNumbers = files.flatMap((file) =>
  (file.messageType ?? []).map(({ name, field = [] }) => [
    `${file.package}.${name}`,
    Object.fromEntries(field.map(({ jsonName, number }) => [jsonName, number])),
  ]),
);
writeFileSync(
  `${OUTPUT}/field-numbers.ts`,
  `export const FIELD_NUMBERS: Record<string, Record<string, number>> = ${JSON.stringify(Object.fromEntries(fieldNumbers))};\n`,
);
