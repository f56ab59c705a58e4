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
  /** The letters that wait for an operator. */
  readonly records: Collection<DeadLetter>;
  /** An empty row for each letter that was replayed or discarded, since the bus may deliver it again. */
  readonly #resolved: Collection<DeadLetter>;

  constructor(
    private readonly catalog: Catalog,
    private readonly bus: EventBus,
    private readonly running: RunningBuilds,
  ) {
    this.records = new Collection(catalog.store, 'dead_letters', DeadLetter);
    this.#resolved = new Collection(catalog.store, 'resolved_dead_letters', DeadLetter);
  }

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: DEAD_LETTERS,
      group: 'dead-letter-keeper',
      handle: (letter) => this.#keep(letter),
    });
  }

  async replay(ids: string[]): Promise<number> {
    const letters = await this.#resolve(ids);
    for (const letter of letters) {
      const build = buildOf(letter);
      if (build) await this.#resume(build);
      await this.bus.replay(letter);
      await this.records.delete([letter.deadLetterId]);
    }
    return letters.length;
  }

  async discard(ids: string[]): Promise<number> {
    const letters = await this.#resolve(ids);
    await this.records.delete(letters.map(({ deadLetterId }) => deadLetterId));
    return letters.length;
  }

  /** Marks and returns those of the letters that wait. They stay listed until the caller is done with them. */
  async #resolve(ids: string[]): Promise<DeadLetter[]> {
    if (ids.length > MAX_PAGE_SIZE)
      throw invalidArgument(
        'dead_letter_ids',
        'BATCH_TOO_LARGE',
        `Send at most ${MAX_PAGE_SIZE} ids a call.`,
      );
    const letters = await this.records.getMany(ids);
    await this.#resolved.updateMany([...letters.keys()], () => DeadLetter.create());
    return [...letters.values()];
  }

  async #keep(letter: DeadLetter): Promise<void> {
    if (await this.#resolved.get(letter.deadLetterId)) return;
    await this.records.insert(letter.deadLetterId, letter);
    const build = buildOf(letter);
    if (!build) return;
    const message = `${letter.group} set the build's event aside (${letter.failure?.reason}); mend the cause, then run "forage dead-letters --replay all".`;
    await this.running.end(build, BuildState.FAILED, { code: 'ABORTED', reason: REASON, message });
  }

  async #resume(id: BuildId): Promise<void> {
    const resumed = await this.catalog.builds.update(buildKey(id), (build) =>
      build?.state === BuildState.FAILED && build.failure?.reason === REASON
        ? { ...build, state: BuildState.RUNNING, failure: undefined, endTime: undefined }
        : build,
    );
    // Also after an earlier replay that was cut off here.
    if (resumed?.state === BuildState.RUNNING) await this.running.add(resumed);
  }
}

function buildOf({ topic, payload, failure }: DeadLetter): BuildId | undefined {
  return topic === BUILD_EVENTS.name && failure?.reason !== 'EVENT_UNREADABLE'
    ? BuildEvent.decode(payload)
    : undefined;
}
