import {
  BuildEvent,
  BuildState,
  DeadLetter,
  type Failure,
  invalidArgument,
  MAX_PAGE_SIZE,
} from '@forage/api';
import type { BuildId } from '@forage/catalog';
import { BUILD_EVENTS, DEAD_LETTERS, type EventBus } from '@forage/platform';
import type { RunningBuilds } from '../builds/running-builds.ts';
import type { Records } from '../records.ts';

const REASON = 'EVENT_DEAD_LETTERED';

/** Keeps the dead-letter topic's events where an operator can list them, and fails the builds they belong to. */
export class DeadLetters {
  constructor(
    private readonly records: Records,
    private readonly bus: EventBus,
    private readonly running: RunningBuilds,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.bus.subscribe({
      topic: DEAD_LETTERS,
      group: 'dead-letter-keeper',
      handle: (letter) => this.#keep(letter),
    });
  }

  /** For messages that hold personal data. Only their positions are kept, so an erasure finds nothing here. */
  keepRefused(topic: string, positions: string[], failure: Failure): Promise<void> {
    const deadLetterId = `${topic}:${positions[0]}`;
    return this.#keep(DeadLetter.create({ deadLetterId, topic, positions, failure, createTime: new Date() }));
  }

  /** Passes over those whose bytes were not kept. */
  async replay(ids: string[]): Promise<number> {
    const letters = await this.#resolve(ids, ({ positions }) => positions.length === 0);
    for (const letter of letters) {
      const build = buildOf(letter);
      if (build) await this.#resume(build);
      await this.bus.replay(letter);
      await this.records.deadLetters.delete([letter]);
    }
    return letters.length;
  }

  async discard(ids: string[]): Promise<number> {
    const letters = await this.#resolve(ids);
    await this.records.deadLetters.delete(letters);
    return letters.length;
  }

  /** Marks and returns those of the letters that wait. They stay listed until the caller is done with them. */
  async #resolve(
    ids: string[],
    isMeant: (letter: DeadLetter) => boolean = () => true,
  ): Promise<DeadLetter[]> {
    if (ids.length > MAX_PAGE_SIZE)
      throw invalidArgument(
        'dead_letter_ids',
        'BATCH_TOO_LARGE',
        `Send at most ${MAX_PAGE_SIZE} ids a call.`,
      );
    const keys = [...new Set(ids)].map((deadLetterId) => ({ deadLetterId }));
    const letters = (await this.records.deadLetters.getMany(keys))
      .filter((letter) => letter !== undefined)
      .filter(isMeant);
    await this.records.resolvedDeadLetters.insertMany(letters);
    return letters;
  }

  async #keep(letter: DeadLetter): Promise<void> {
    if (await this.records.resolvedDeadLetters.get(letter)) return;
    await this.records.deadLetters.insert(letter);
    const build = buildOf(letter);
    if (!build) return;
    const message = `${letter.group} set the build's event aside (${letter.failure?.reason}); mend the cause, then replay the dead letter.`;
    await this.running.end(build, BuildState.FAILED, { code: 'ABORTED', reason: REASON, message });
  }

  async #resume(id: BuildId): Promise<void> {
    const resumed = await this.records.builds.patch(id, ({ state, failure }) =>
      state === BuildState.FAILED && failure?.reason === REASON
        ? { state: BuildState.RUNNING, failure: undefined, endTime: undefined }
        : undefined,
    );
    if (resumed) await this.running.announce(resumed);
  }
}

function buildOf({ topic, payload, failure }: DeadLetter): BuildId | undefined {
  return topic === BUILD_EVENTS.name && failure?.reason !== 'EVENT_UNREADABLE'
    ? BuildEvent.decode(payload)
    : undefined;
}
