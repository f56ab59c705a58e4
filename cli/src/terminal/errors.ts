import { ForageError } from '@forage/api';
import { withHint } from './hints.ts';
import { Progress } from './progress.ts';

/** One line on standard error and, under `--json`, the error as JSON on standard output. */
export function reportError(
  thrown: unknown,
  options: { json?: boolean; site?: string; with?: string },
): void {
  const error = explain(thrown);
  const site = error.field === 'other_site_id' ? options.with : options.site;
  const codes = [...new Set([error.code, error.reason])].join(' ');
  new Progress().log(`forage: ${withHint(error, site)} [${codes}]`);
  if (options.json) process.stdout.write(`${JSON.stringify({ error })}\n`);
  if (process.env.FORAGE_LOG_LEVEL === 'debug') console.error(thrown);
  process.exitCode = 1;
}

function explain(thrown: unknown): ForageError {
  if (thrown instanceof ForageError) {
    if (thrown.reason !== 'UNAVAILABLE') return thrown;
    const message = `The server cannot be reached; check its address, that it runs, and that the FORAGE_TLS variables suit it (${thrown.message}).`;
    return new ForageError('UNAVAILABLE', 'SERVER_UNREACHABLE', message);
  }
  const { code, path, message } = thrown as NodeJS.ErrnoException;
  if (code === 'ENOENT')
    return new ForageError('NOT_FOUND', 'FILE_NOT_FOUND', `There is no "${path}"; check the path.`);
  if (thrown instanceof Error && 'syscall' in thrown) {
    return new ForageError(
      'FAILED_PRECONDITION',
      'FILE_UNUSABLE',
      `A file cannot be used (${message}); check the path.`,
    );
  }
  return new ForageError('INTERNAL', 'INTERNAL', `${message}; set FORAGE_LOG_LEVEL=debug for the details.`);
}
