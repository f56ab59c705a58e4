import { type Failure, ForageError, type IntakeMessage, OWNER } from '@forage/api';
import { type IncomingMessage, INTAKE_TOPIC, type Logger } from '@forage/platform';
import { groupBy } from '@forage/snapshot';
import { Counter, type Registry } from 'prom-client';
import type { DeadLetters } from '../operations/dead-letters.ts';
import type { Feed } from '../photos/feed.ts';
import { invalid, readMessage } from './read-message.ts';

interface Change extends IntakeMessage {
  position: string;
}

interface Refusal {
  position: string;
  failure: Failure;
}

/** Carries out the messages of the intake topic. */
export class Intake {
  readonly #messages: Counter<'outcome'>;

  constructor(
    private readonly feed: Feed,
    private readonly deadLetters: DeadLetters,
    private readonly logger: Logger,
    metrics: Registry,
  ) {
    this.#messages = new Counter({
      name: 'forage_intake_messages_total',
      help: 'Messages of the intake topic that were taken or refused.',
      labelNames: ['outcome'],
      registers: [metrics],
    });
  }

  /** Rejects only in an outage, and is safe to repeat. */
  async take(messages: IncomingMessage[]): Promise<void> {
    const changes: Change[] = [];
    const refusals: Refusal[] = [];
    for (const message of messages) {
      const read = readMessage(message);
      if ('reason' in read) refusals.push({ position: message.position, failure: read });
      else changes.push({ ...read, position: message.position });
    }
    for (const round of inRounds(changes)) {
      refusals.push(...(await this.#carryOut(round.filter(({ photo }) => photo))));
      for (const change of round) if (change.deletion) refusals.push(...(await this.#carryOut([change])));
    }
    for (const alike of groupBy(refusals, ({ failure }) => failure.message).values()) {
      const positions = alike.map(({ position }) => position);
      await this.deadLetters.keepRefused(INTAKE_TOPIC, positions, alike[0].failure);
    }
    this.#messages.inc({ outcome: 'taken' }, messages.length - refusals.length);
    this.#messages.inc({ outcome: 'refused' }, refusals.length);
  }

  /** @param changes Photos, or one deletion. When they fail together, halving finds the one at fault. */
  async #carryOut(changes: Change[]): Promise<Refusal[]> {
    if (changes.length === 0) return [];
    const [{ deletion, position }] = changes;
    try {
      if (!deletion) return await this.#upsert(changes);
      await this.feed.delete(deletion, OWNER);
      return [];
    } catch (thrown) {
      const error = ForageError.from(thrown);
      if (error.code === 'UNAVAILABLE') throw error;
      // The site has gone, and the photo with it.
      if (deletion && error.reason === 'SITE_NOT_FOUND') return [];
      if (changes.length === 1) {
        if (error !== thrown) this.logger.error({ err: thrown, position }, 'intake message crashed');
        return [{ position, failure: error.toFailure() }];
      }
      const half = Math.ceil(changes.length / 2);
      return [
        ...(await this.#carryOut(changes.slice(0, half))),
        ...(await this.#carryOut(changes.slice(half))),
      ];
    }
  }

  async #upsert(changes: Change[]): Promise<Refusal[]> {
    const { rejectedPhotos } = await this.feed.upsert(
      changes.map(({ photo }) => photo!),
      OWNER,
    );
    // Nothing may point to an erased photographer's messages.
    return rejectedPhotos
      .filter(({ reason }) => reason !== 'PHOTOGRAPHER_ERASED')
      .map(({ index, reason }) => ({
        position: changes[index].position,
        failure: invalid(reason, `The photo was rejected as ${reason}; correct it and send it again.`),
      }));
  }
}

/** Only the changes of one photo need keep their order, so a round holds each id once and can be stored together. */
function inRounds(changes: Change[]): Change[][] {
  const rounds: Change[][] = [];
  const nextRounds = new Map<string, number>();
  for (const change of changes) {
    const { photoId } = change.photo ?? change.deletion!;
    const round = nextRounds.get(photoId) ?? 0;
    // Photos without an id have no order to keep.
    if (photoId) nextRounds.set(photoId, round + 1);
    (rounds[round] ??= []).push(change);
  }
  return rounds;
}
