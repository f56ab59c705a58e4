import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/forage.ts';

test.each(readdirSync(join(import.meta.dirname, 'samples')))(
  'no damaged input crashes or exhausts the parser of %s',
  (parser) => {
    const folder = scratchFolder();
    const node = ['--max-old-space-size=200', '--import=tsx'];
    const { status, stderr } = spawnSync(
      process.execPath,
      [...node, join(import.meta.dirname, 'run.ts'), parser, folder],
      { encoding: 'utf8', timeout: 100_000 },
    );
    expect({ status, stderr, atFault: readdirSync(folder) }).toEqual({ status: 0, stderr: '', atFault: [] });
  },
);
