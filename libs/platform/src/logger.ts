import { type Logger, pino } from 'pino';
import type { PlatformConfig } from './settings.ts';
import { activeTraceId } from './tracing.ts';

export type { Logger };

/** A thread's `process.stderr` has no descriptor. */
const STANDARD_ERROR = 2;

/** JSON lines on standard error. Log ids of sites and builds, never a request, a token or a user id. */
export function createLogger({ logLevel }: Pick<PlatformConfig, 'logLevel'>): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      mixin: () => ({ traceId: activeTraceId() }),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    pino.destination({ dest: STANDARD_ERROR, sync: true }),
  );
}
