import { exec } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { PlannerServiceDefinition, toDuration, toSeconds } from '@forage/api';
import { expect, test } from 'vitest';
import { scratchFolder, serveForage } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const project = scratchFolder();
const run = async (command: string, cwd = project) => (await promisify(exec)(command, { cwd })).stdout.trim();

const { connection, address } = await serveForage();
const site = smallSite();
await plantSite(connection, 'park', site);
await buildSite(connection, 'park');
const request = { start: site.center, localStartTime: '10:00', duration: toDuration(3600) };
const { stops } = await connection.to(PlannerServiceDefinition).planWalk(request);
const expected = stops.map(({ spotId, stayDuration }) => `${spotId} ${toSeconds(stayDuration)}`).join('\n');
const operands = `${address} ${site.center.latitude} ${site.center.longitude}`;

writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
await run(`npm install ${await run(`npm run --silent pack:client -- ${project}`, ROOT)}`);
for (const example of ['plan-walk.mjs', 'plan_walk.py'])
  copyFileSync(join(ROOT, 'examples', example), join(project, example));

test('the client package plans a walk', async () => {
  expect(stops.length).toBeGreaterThan(2);
  expect(await run(`node plan-walk.mjs ${operands}`)).toBe(expected);
});

test('the example asks for its operands before it calls anything', async () => {
  await expect(run(`node plan-walk.mjs ${address}`)).rejects.toThrow('Give HOST:PORT, a latitude');
});

test("the client package's types catch a wrong field", async () => {
  const source = `import { PlannerServiceDefinition } from '@forage/api';
    import { Connection } from '@forage/api/client';
    new Connection('').to(PlannerServiceDefinition).planWalk({ siteId: 7 });`;
  writeFileSync(join(project, 'wrong.ts'), source);
  await expect(
    run(`${ROOT}node_modules/.bin/tsc --noEmit --skipLibCheck --module nodenext wrong.ts`),
  ).rejects.toMatchObject({
    stdout: expect.stringMatching(/^wrong.ts\(3,\d+\): .*'number' is not assignable to type 'string/),
  });
});

test('a Python client generated from the packaged protos plans the same walk', async () => {
  const protos = 'node_modules/@forage/api/proto';
  await run('python3 -m venv venv && venv/bin/pip install --quiet grpcio-tools googleapis-common-protos');
  await run(
    `venv/bin/python -m grpc_tools.protoc -I ${protos} --python_out=. --grpc_python_out=. ${protos}/forage/v1/*.proto`,
  );
  expect(await run(`venv/bin/python plan_walk.py ${operands}`)).toBe(expected);
});
