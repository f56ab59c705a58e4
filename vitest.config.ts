import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Tests start real processes, often on a small and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'embedded',
          include: ['{libs,services}/*/test/**/*.test.ts', '{cli/test,test}/**/*.test.ts'],
          exclude: [...configDefaults.exclude, 'test/{cluster,deploy}/**'],
        },
      },
      {
        extends: true,
        test: {
          name: 'cluster',
          include: ['test/{cluster,deploy}/**/*.test.ts'],
          globalSetup: 'test/cluster/support/shared-servers.ts',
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
