// Writes libs/api/src/generated from the protos: the messages, an index of them, and their descriptors.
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
