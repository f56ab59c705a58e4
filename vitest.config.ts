import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{libs,services}/*/test/**/*.test.ts', '{cli/test,test}/**/*.test.ts'],
    // Tests start real processes, often on a small and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
