import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lockFolder } from '../src/adapters/index.ts';
import { PLATFORM_SETTINGS, readConfig } from '../src/index.ts';

const NOBODY = 65_534;

/** A folder that everyone may enter. */
function openFolder() {
  const data = mkdtempSync(join(tmpdir(), 'forage-lock-'));
  chmodSync(data, 0o755);
  onTestFinished(() => {
    chmodSync(data, 0o700);
    rmSync(data, { recursive: true });
  });
  const lock = () => lockFolder(readConfig(PLATFORM_SETTINGS, { data }, {}));
  return { data, file: join(data, 'forage.lock'), lock };
}

/** Root may write anything. */
async function unprivileged<Result>(work: () => Promise<Result>) {
  if (process.geteuid?.() !== 0) return work();
  await import('../src/adapters/sqlite/folder-lock.ts');
  process.seteuid!(NOBODY);
  return work().finally(() => process.seteuid!(0));
}

test("a folder's lock tells whether anyone else holds it, however often it is asked", async () => {
  const { lock } = openFolder();
  const first = (await lock())!;
  expect(first.isAlone()).toBe(true);
  const second = (await lock())!;
  expect([second, first, second].map((each) => each.isAlone())).toEqual([false, false, false]);
  first.release();
  expect(second.isAlone()).toBe(true);
});

test("someone who may only read another user's lock sees that user, and is seen", async () => {
  const { file, lock } = openFolder();
  const owner = (await lock())!;
  chmodSync(file, 0o444);
  const reader = (await unprivileged(lock))!;
  expect([reader.isAlone(), owner.isAlone()]).toEqual([false, false]);
});

test('a read-only copy without the file opens unlocked', async () => {
  const { data, lock } = openFolder();
  chmodSync(data, 0o555);
  expect(await unprivileged(lock)).toBeUndefined();
});

test('a damaged file is named', async () => {
  const { file, lock } = openFolder();
  writeFileSync(file, 'x'.repeat(5000));
  await expect(lock()).rejects.toThrow('mend its forage.lock');
});
