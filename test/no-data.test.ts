// Commands typed in the wrong directory, or with a mistyped --data.
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { runForage, scratchFolder } from './support/forage.ts';

/** It holds both the data folder and the temporary one. */
const home = scratchFolder();
const mistyped = join(home, 'dtaa');

/** Runs a command, which must leave nothing behind. */
async function run(args: string[], { data = mistyped, input = '' } = {}) {
  const outcome = await runForage([...args, '--data', data], { env: { TMPDIR: home }, input });
  expect(readdirSync(home)).toEqual([]);
  return outcome;
}

test.each([
  ['photos --site park', home, 'SITE_NOT_FOUND'],
  ['build --site park', mistyped, 'SITE_NOT_FOUND'],
  ['erase --user ann --yes', mistyped, 'NO_SITES'],
])('%s says where there is no data, and creates nothing', async (command, data, reason) => {
  expect(await run(command.split(' '), { data })).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(`^forage: .* "${data}" holds no data;.* ${reason}]\n$`),
  });
});

test.each(['sites', 'status', 'dead-letters'])('%s lists nothing', async (command) => {
  expect(await run([command, '--json'])).toMatchObject({ exitCode: 0, stdout: '{}\n' });
});

test('a folder that cannot be looked into is an error, and is not taken for an empty one', async () => {
  const [file, loop] = ['photos.csv', 'loop'].map((name) => join(scratchFolder(), name));
  writeFileSync(file, '');
  symlinkSync(loop, loop);
  for (const data of [file, loop]) {
    expect(await run(['status'], { data })).toEqual({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringMatching(`"${data}" cannot be used .* STORE_UNAVAILABLE]\n$`),
    });
  }
});

test('an empty store makes no file, not even for a while: Windows could not remove it while it is open', async () => {
  const [env, data] = [{ TMPDIR: join(home, 'missing') }, scratchFolder()];
  expect(await runForage(['sites', '--json', '--data', data], { env })).toEqual({
    exitCode: 0,
    stdout: '{}\n',
    stderr: '',
  });
  expect([readdirSync(data), readdirSync(home)]).toEqual([[], []]);
});

test('solve, describe and a dry run need no data', async () => {
  const problem = { places: [{}, { prize: 3 }], travelSeconds: [0, 1, 1, 0], budgetSeconds: 9 };
  const solved = await run(['solve', '--requests', '-'], { input: JSON.stringify(problem) });
  expect(JSON.parse(solved.stdout).value).toBe(3);

  const [image, table] = ['red.png', 'photos.csv'].map((name) => join(scratchFolder(), name));
  await sharp({ create: { width: 40, height: 30, channels: 3, background: 'red' } }).toFile(image);
  expect((await run(['describe', image])).stdout).toMatch(/red.png: \w.*%/);

  writeFileSync(table, 'id,user,lat,lon\n1,ann,43,10');
  const tried = await run(['import', table, '--site', 'park', '--dry-run', '--json']);
  expect(JSON.parse(tried.stdout).storedCount).toBe(1);
});
