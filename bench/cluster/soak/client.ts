import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ForageError, listAll, type Photo, PhotoServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { Stack } from '@forage/local-cluster';
import { ENTRY_POINT } from '../../support/command.ts';

/** The errors that tell a caller to try again. Any other fails the soak. */
const PASSING = ['UNAVAILABLE', 'ABORTED'];
const GIVE_UP_MS = 300_000;

/** Calls a cluster as a careful program does, and counts what happened. */
export class PatientClient {
  readonly counts: Record<string, number> = {};
  readonly forage: Connection;

  constructor(private readonly stack: Stack) {
    this.forage = stack.connect();
  }

  count(what: string, amount = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + amount;
  }

  async call<Result>(attempt: (forage: Connection) => Promise<Result>): Promise<Result> {
    const [deadline, noAnswer] = [AbortSignal.timeout(GIVE_UP_MS), new Error('A call got no answer.')];
    const hang = new Promise<never>((_, reject) =>
      deadline.addEventListener('abort', () => reject(noAnswer)),
    );
    for (; ; await sleep(500)) {
      try {
        return await Promise.race([hang, attempt(this.forage)]);
      } catch (error) {
        const { code, reason } = ForageError.from(error);
        if (!PASSING.includes(code)) throw error;
        this.count(`retries after ${reason}`);
      }
    }
  }

  /** The output of a command, which works on the cluster unless it is given `--data`. */
  run(...args: string[]): Promise<string> {
    const env = { ...process.env, FORAGE_TOKEN: this.stack.tokens.admin };
    const target = args.includes('--data') ? [] : ['--server', this.stack.gateway.address];
    return this.call(() =>
      promisify(execFile)(process.execPath, [ENTRY_POINT, ...args, ...target], {
        env,
        maxBuffer: 2 ** 28,
      }).then(
        ({ stdout }) => stdout,
        (error: Error) => {
          const [, code, reason = code] = /\[([A-Z_]+)(?: ([A-Z_]+))?\]\s*$/.exec(error.message) ?? [];
          throw code ? ForageError.fromFailure({ code, reason, message: error.message }) : error;
        },
      ),
    );
  }

  photosOf(siteId: string): Promise<Photo[]> {
    const { listPhotos } = this.forage.to(PhotoServiceDefinition);
    return this.call(() =>
      listAll(
        (page) => listPhotos({ siteId, ...page }),
        (page) => page.photos,
      ),
    );
  }
}
