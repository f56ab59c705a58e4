import { BuildEvent, BuildState, DeadLetter, invalidArgument, MAX_PAGE_SIZE } from '@forage/api';
import {
  BUILD_EVENTS,
  type BuildId,
  buildKey,
  type Catalog,
  Collection,
  DEAD_LETTERS,
  type EventBus,
} from '@forage/platform';
import type { RunningBuilds } from '../builds/running-builds.ts';

const REASON = 'EVENT_DEAD_LETTERED';

/** Keeps the dead-letter topic's events where an operator can list them, and fails the builds they belong to. */
export class DeadLetters {
  readonly records: Collection<DeadLetter>;

  constructor(
    private readonly catalog: Catalog,
    private readonly bus: EventBus,
    private readonly running: RunningBuilds,
  ) {
    this.records = new Collection(catalog.store, 'dead_letters', DeadLetter);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: DEAD_LETTERS,
      group: 'dead-letter-keeper',
      handle: (letter) => this.#keep(letter),
    });
  }

  async replay(ids: string[]): Promise<number> {
    const letters = await this.#find(ids);
    for (const letter of letters) {
      const build = buildOf(letter);
      if (build) await this.#resume(build);
      await this.bus.replay(letter);
      await this.records.delete([letter.deadLetterId]);
    }
    return letters.length;
  }

  async discard(ids: string[]): Promise<number> {
    const letters = await this.#find(ids);
    await this.records.delete(letters.map(({ deadLetterId }) => deadLetterId));
    return letters.length;
  }

  async #find(ids: string[]): Promise<DeadLetter[]> {
    if (ids.length <= MAX_PAGE_SIZE) return [...(await this.records.getMany(ids)).values()];
    throw invalidArgument('dead_letter_ids', 'BATCH_TOO_LARGE', `Send at most ${MAX_PAGE_SIZE} ids a call.`);
  }

  async #keep(letter: DeadLetter): Promise<void> {
    await this.records.insert(letter.deadLetterId, letter);
    const build = buildOf(letter);
    if (!build) return;
    const message = `${letter.group} set the build's event aside (${letter.failure?.reason}); mend the cause, then run "forage dead-letters --replay all".`;
    await this.running.end(build, BuildState.FAILED, { code: 'ABORTED', reason: REASON, message });
  }

  async #resume(id: BuildId): Promise<void> {
    const failed = await this.catalog.builds.get(buildKey(id));
    if (failed?.failure?.reason !== REASON) return;
    const resumed = await this.catalog.builds.update(buildKey(id), (build) =>
      build?.state === BuildState.FAILED
        ? { ...build, state: BuildState.RUNNING, failure: undefined, endTime: undefined }
        : undefined,
    );
    if (resumed) await this.running.add(resumed);
  }
}

function buildOf({ topic, payload, failure }: DeadLetter): BuildId | undefined {
  return topic === BUILD_EVENTS.name && failure?.reason !== 'EVENT_UNREADABLE'
    ? BuildEvent.decode(payload)
    : undefined;
}
