import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** For a peer of code that uses one core. */
export const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };

/** Runs a peer's script in the Python that the variable PYTHON names, and returns what it prints. */
export function runPython(
  script: URL,
  operands: string[],
  { input, env }: { input?: string; env?: Record<string, string> } = {},
): string {
  return execFileSync(process.env.PYTHON ?? 'python3', [fileURLToPath(script), ...operands], {
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
}
