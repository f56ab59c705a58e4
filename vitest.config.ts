import { configDefaults, defineConfig } from 'vitest/config';
import { skipReporter } from './test/support/skip-reporter.ts';

const FRESH_BUILD = 'test/support/fresh-build.ts';
/** The slowest tests of the packages, which would take `test:unit` past a minute. */
const SLOW = [
  'libs/learn/test/mixture/mixture.test.ts',
  'libs/local-cluster/test/**/*.test.ts',
  'libs/orienteering/test/solve.property.test.ts',
  'libs/platform/test/thread-latch.test.ts',
  'libs/routing/test/ways.test.ts',
  'services/gateway/test/page.test.ts',
  'services/planner/test/any-options.test.ts',
  'services/vision/test/pixel-workers.test.ts',
  'services/vision/test/sentence-encoder.test.ts',
];

export default defineConfig({
  test: {
    // Tests start real processes, often on a small and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A browser that draws in software can drop an emulated tap or key. No failed assertion is tried again.
    retry: { count: 1, condition: /^locator\.\w+: Timeout/ },
    // A test that is about a large model turns it on.
    env: { FORAGE_CONCEPT_MODEL: 'none', FORAGE_TEXT_MODEL: 'none' },
    reporters: ['default', skipReporter],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{libs/*,services/*,cli}/test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...SLOW],
        },
      },
      {
        extends: true,
        test: {
          name: 'embedded',
          include: ['test/**/*.test.ts', ...SLOW],
          globalSetup: FRESH_BUILD,
          exclude: [...configDefaults.exclude, 'test/{cluster,deploy}/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'cluster',
          include: ['test/{cluster,deploy}/**/*.test.ts'],
          globalSetup: [FRESH_BUILD, 'test/cluster/support/shared-servers.ts'],
          // One file at a time, after all the others: a file may run twenty processes.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
