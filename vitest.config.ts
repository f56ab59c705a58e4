import { configDefaults, defineConfig } from 'vitest/config';
import { skipReporter } from './test/support/skip-reporter.ts';

const FRESH_BUILD = 'test/support/fresh-build.ts';

export default defineConfig({
  test: {
    // Tests start real processes, often on a small and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ['default', skipReporter],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{libs/*,services/*,cli}/test/**/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'embedded',
          include: ['test/**/*.test.ts'],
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
