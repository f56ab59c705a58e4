import type { Reporter } from 'vitest/node';

/** Ends a run with the tests that skipped themselves, by cause. Vitest's summary only counts them. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules) {
    const namesByCause = new Map<string, string[]>();
    for (const test of modules.flatMap(({ children }) => [...children.allTests('skipped')])) {
      const { note } = test.result() as { note?: string };
      const name = `  ${test.module.relativeModuleId}: ${test.fullName}`;
      if (note) namesByCause.set(note, [...(namesByCause.get(note) ?? []), name]);
    }
    for (const [cause, names] of namesByCause)
      console.log([`Skipped, because ${cause}:`, ...names].join('\n'));
  },
};
