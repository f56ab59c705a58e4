import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mayReach } from '@forage/api';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { RateLimits } from '../src/access/rate-limits.ts';
import { Tokens } from '../src/access/tokens.ts';
import { createLogger } from '../src/logger.ts';

const TOKEN = 'secret:secret-secret';

function callerOf(limits: string) {
  const folder = mkdtempSync(join(tmpdir(), 'forage-tokens-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tokens'), `team:read, ingest:${TOKEN}${limits}\r\n`);
  return new Tokens(join(folder, 'tokens'), createLogger({ logLevel: 'silent' })).callerOf(`Bearer ${TOKEN}`);
}

test('limits follow the token, in any order', () => {
  expect(callerOf('')).toEqual({ name: 'team', scopes: ['read', 'ingest'] });
  expect(callerOf('\trate=50  sites=it-*, pisa')).toMatchObject({
    sitePatterns: ['it-*', 'pisa'],
    callsPerSecond: 50,
  });
});

test.each([' site=pisa', ' sites=', ' sites=a sites=b', ' rate=0', ' rate=5/s', ' sites=Pisa'])(
  'a limit written as "%s" is refused, and never taken for none',
  (limits) => expect(() => callerOf(limits)).toThrow(/line 1/),
);

test('a pattern matches as the regular expression made from it does', () => {
  const text = (letters: string) => fc.string({ unit: fc.constantFrom(...letters.split('')), maxLength: 7 });
  fc.assert(
    fc.property(text('ab*'), text('ab'), (pattern, siteId) => {
      const expected = new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(siteId);
      expect(mayReach({ scopes: [], sitePatterns: [pattern] }, siteId)).toBe(expected);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a rate allows one second's calls at once, and then as many each second", () => {
  const limits = new RateLimits();
  const admittedAt = (nowMs: number) =>
    Array.from({ length: 100 }, () =>
      limits.refusal({ name: 'a', scopes: [], callsPerSecond: 10 }, nowMs),
    ).filter((refusal) => !refusal).length;
  expect([0, 50, 500, 60_000].map(admittedAt)).toEqual([10, 0, 5, 10]);
});
