import { randomUUID } from 'node:crypto';
import { type DeadLetter, encode, type Failure, ForageError } from '@forage/api';
import { SpanKind } from '@opentelemetry/api';
import { Counter, type Registry } from 'prom-client';
import { DEAD_LETTERS, EventBus, type Subscription, type Topic, type TopicName } from '../bus.ts';
import type { Logger } from '../logger.ts';
import { pause } from '../repeat.ts';
import { type Headers, traced, traceHeaders } from '../tracing.ts';

const MAX_FAILED_DELIVERIES = 4;
const FIRST_PAUSE_MS = 200;
const LONGEST_PAUSE_MS = 3000;

const UNREADABLE: Failure = {
  code: 'INVALID_ARGUMENT',
  reason: 'EVENT_UNREADABLE',
  message: "The event is not its topic's protobuf message; find what else writes to the topic.",
};

/** An event as it travels. */
export interface Envelope {
  topic: TopicName;
  key: string;
  payload: Buffer;
  headers: Headers;
}

export interface BusServices {
  logger: Logger;
  metrics: Registry;
  /** Told of each delivery that an outage pauses. */
  onOutage?: ((error: ForageError) => void) | undefined;
}

/** What every bus does around its transport: encoding, headers, retries and dead letters. */
export abstract class DeliveringBus extends EventBus {
  /** Abort it first when closing: it ends the pauses between deliveries. */
  protected readonly closing = new AbortController();
  readonly #deadLetters: Counter<'topic'>;

  constructor(protected readonly services: BusServices) {
    super();
    this.#deadLetters = new Counter({
      name: 'forage_dead_letters_total',
      help: 'Events that were set aside because they can never be handled.',
      labelNames: ['topic'],
      registers: [services.metrics],
    });
  }

  /** Resolves once the transport holds the event. Rejects within a few seconds when it cannot. */
  protected abstract send(envelope: Envelope): Promise<void>;

  async publish<Event>(topic: Topic<Event>, event: Event): Promise<void> {
    await this.send(envelopeOf(topic, event)).catch((error: unknown) =>
      this.services.logger.warn({ err: error, topic: topic.name }, 'event not sent'),
    );
  }

  replay({ topic, key, payload }: DeadLetter): Promise<void> {
    return this.send({ topic: topic as TopicName, key, payload, headers: headersOf(topic as TopicName) });
  }

  /** True once the event is handled or set aside, and may be acknowledged. False when the bus closed first. */
  protected deliver(subscription: Subscription<unknown>, envelope: Envelope): Promise<boolean> {
    const name = `${envelope.topic} ${subscription.group ?? 'listener'}`;
    return traced({ name, kind: SpanKind.CONSUMER, headers: envelope.headers }, async () => {
      const { logger, onOutage } = this.services;
      const { signal } = this.closing;
      let failedCount = 0;
      let failure: Failure | undefined;
      for (let pauseMs = FIRST_PAUSE_MS; !signal.aborted; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
        try {
          failure ??= await handle(subscription, envelope);
          if (failure) await this.#setAside(subscription, envelope, failure);
          return true;
        } catch (thrown) {
          const error = ForageError.from(thrown);
          logger.warn({ err: thrown, topic: envelope.topic, group: subscription.group }, 'event not handled');
          if (error.code === 'UNAVAILABLE') onOutage?.(error);
          else if (++failedCount >= MAX_FAILED_DELIVERIES) failure ??= error.toFailure();
          await pause(pauseMs, signal);
        }
      }
      return false;
    });
  }

  async #setAside(
    { group = '' }: Subscription<unknown>,
    { topic, key, payload }: Envelope,
    failure: Failure,
  ): Promise<void> {
    // A listener's event belongs to no one, and a dead letter's dead letter would go round for ever.
    if (group && topic !== DEAD_LETTERS.name) {
      const letter = {
        deadLetterId: randomUUID(),
        topic,
        group,
        key,
        payload,
        positions: [],
        failure,
        createTime: new Date(),
      };
      await this.send(envelopeOf(DEAD_LETTERS, letter));
    }
    this.#deadLetters.inc({ topic });
    this.services.logger.error({ topic, group, reason: failure.reason }, 'event set aside');
  }
}

/** Returns a failure that no further delivery can mend. */
async function handle(
  subscription: Subscription<unknown>,
  { payload }: Envelope,
): Promise<Failure | undefined> {
  let event: unknown;
  try {
    event = subscription.topic.type.decode(payload);
  } catch {
    return UNREADABLE;
  }
  await subscription.handle(event);
  return undefined;
}

function envelopeOf<Event>(topic: Topic<Event>, event: Event): Envelope {
  return {
    topic: topic.name,
    key: topic.keyOf(event),
    payload: encode(topic.type, event),
    headers: headersOf(topic.name),
  };
}

/** CloudEvents 1.0, in the binary mode of its Kafka binding. */
function headersOf(topic: TopicName): Headers {
  return {
    ce_specversion: '1.0',
    ce_id: randomUUID(),
    ce_source: '/forage',
    ce_type: `forage.v1.${topic}`,
    ce_time: new Date().toISOString(),
    'content-type': 'application/protobuf',
    ...traceHeaders(),
  };
}
