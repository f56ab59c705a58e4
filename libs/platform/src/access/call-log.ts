import { AsyncLocalStorage } from 'node:async_hooks';
import { ForageError } from '@forage/api';
import { Counter, type Registry } from 'prom-client';
import type { Logger } from '../logger.ts';
import type { PlatformConfig } from '../settings.ts';

/** The verbs of the methods that change nothing a user has stored. A method with any other verb is audited. */
const READING_METHOD = /^grpc\.|\/(Get|List|Plan|Suggest|Solve|Match|Describe|Find|Prepare|Refresh)[A-Z]\w*$/;
/** Any other text that was sent for a site could be anything, a person's name included. */
const LOGGABLE_SITE = /^[a-z0-9][a-z0-9_-]{0,62}$/;

const changedSites = new AsyncLocalStorage<Set<string>>();

/** Names a site in the audit line of the call that is being answered, for a request that does not. */
export function noteChangedSite(siteId: string): void {
  changedSites.getStore()?.add(siteId);
}

export interface LoggedCall {
  caller: string;
  /** Such as `forage.v1.SiteService/CreateSite`. */
  method: string;
  siteId?: string;
  /** The request asks only what would happen. */
  isDryRun?: boolean;
}

/** Says who did what: an audit line for each change, a line for each slow call, and a count of all by caller. */
export class CallLog {
  readonly #audit: Logger;
  readonly #calls: Counter<'caller' | 'method' | 'code'>;

  constructor(
    private readonly config: Pick<PlatformConfig, 'logLevel' | 'slowCallSeconds'>,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    // A quieter log must not end the audit trail.
    this.#audit = logger.child({}, { level: config.logLevel === 'silent' ? 'silent' : 'info' });
    this.#calls = new Counter({
      name: 'forage_calls_total',
      help: "Calls that this process answered or refused, by the token's name, method and code.",
      labelNames: ['caller', 'method', 'code'],
      registers: [metrics],
    });
  }

  /** @param call May be completed by the work, once it has read the request. */
  async around<Result>(call: LoggedCall, work: () => Promise<Result>): Promise<Result> {
    const startMs = performance.now();
    const sites = new Set<string>();
    let error: ForageError | undefined;
    try {
      return await changedSites.run(sites, work);
    } catch (thrown) {
      error = ForageError.from(thrown);
      throw thrown;
    } finally {
      const line = this.ended(call, error, sites);
      const seconds = Math.round(performance.now() - startMs) / 1000;
      if (seconds > this.config.slowCallSeconds) this.logger.warn({ ...line, seconds }, 'slow call');
    }
  }

  /** Returns the fields of its line. */
  ended(call: LoggedCall, error: ForageError | undefined, changed: Iterable<string> = []): object {
    const { caller, method, siteId = '', isDryRun } = call;
    const sites = [...new Set([siteId, ...changed])].filter((site) => LOGGABLE_SITE.test(site));
    const line = { caller, method, sites, outcome: error?.reason ?? 'OK' };
    this.#calls.inc({ caller, method, code: error?.code ?? 'OK' });
    if (!isDryRun && !READING_METHOD.test(method)) this.#audit.info(line, 'audit');
    return line;
  }
}
