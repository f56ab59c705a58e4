import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';
import { withHint } from '../src/terminal/hints.ts';

const ROOT = join(import.meta.dirname, '../..');
/** What these say reaches only the user of a command, or is the page's own text. */
const NOT_BEHIND_THE_API =
  /^(libs\/(evaluation|formats|local-cluster|map\/src\/read)|services\/gateway\/src\/page)\//;

const { commands } = createProgram();
const flags = commands.flatMap(({ options }) => options.map(({ long }) => long));
const COMMAND_OR_FLAG = new RegExp(
  `\\bforage (${commands.map((each) => each.name()).join('|')})\\b|["' (\`](${flags.join('|')})\\b(?![[.])`,
);

/** The lines of every service and lib, without comments. */
const lines = ['libs', 'services']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/src`))
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => path.endsWith('.ts') && !NOT_BEHIND_THE_API.test(path))
  .flatMap((path) =>
    readFileSync(join(ROOT, path), 'utf8')
      .replace(/\/\*\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs, '')
      .split('\n')
      .map((line) => `${path}: ${line.trim()}`),
  );

test("no service's text names a command or its flag", () => {
  expect('run "forage build"').toMatch(COMMAND_OR_FLAG);
  expect('add --personal').toMatch(COMMAND_OR_FLAG);
  expect(lines.filter((line) => COMMAND_OR_FLAG.test(line))).toEqual([]);
});

test('every hint is for a reason that a service gives, and names real commands and flags', () => {
  const source = readFileSync(join(ROOT, 'cli/src/terminal/hints.ts'), 'utf8');
  const reasons = [...source.matchAll(/^ {2}([A-Z_]+):/gm)].map(([, reason]) => reason);
  expect(reasons).toContain('SITE_NOT_BUILT');
  expect(reasons.filter((reason) => !lines.some((line) => line.includes(`'${reason}'`)))).toEqual([]);

  const hints = reasons.map((reason) => withHint({ reason, message: '' })).join();
  for (const [, name, rest] of hints.matchAll(/"forage ([a-z-]+)([^"]*)"/g)) {
    const known = commands.find((command) => command.name() === name)?.options.map(({ long }) => long);
    expect([name, known]).toEqual([name, expect.arrayContaining(rest.match(/--[a-z-]+/g) ?? [])]);
  }
});

test('a hint follows the message, and names the site', () => {
  const message = 'Site "pisa" has no model yet.';
  expect(withHint({ reason: 'SITE_NOT_BUILT', message }, 'pisa')).toBe(
    `${message} Run "forage build --site pisa".`,
  );
  expect(withHint({ reason: 'OVERLOADED', message })).toBe(message);
});
