import { randomUUID } from 'node:crypto';
import { once, setMaxListeners } from 'node:events';
import { SpanKind } from '@opentelemetry/api';
import type { KafkaMessage } from 'kafkajs';
import { Gauge } from 'prom-client';
import {
  EVENTS_TOPIC,
  type IncomingMessage,
  INTAKE_TOPIC,
  type PublicTopics,
  type Subscription,
  type TopicName,
} from '../../bus.ts';
import { pause } from '../../repeat.ts';
import type { PlatformConfig } from '../../settings.ts';
import { traced } from '../../tracing.ts';
import { type BusServices, DeliveringBus, type Envelope } from '../delivering-bus.ts';
import { Backlog } from './backlog.ts';
import { IN_BATCHES, Member, type Membership, ONE_BY_ONE } from './member.ts';
import { Sender } from './sender.ts';
import { KafkaAccess, kafkaUnavailable } from './session.ts';

/** A service starts without having joined its groups when that takes longer than this. */
const JOIN_PATIENCE_MS = 5000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;

/** A batch that is spread over many sites mostly waits for the store. */
const INTAKE_CONCURRENCY = 4;

interface Consumption extends Pick<Membership, 'pace' | 'deliver'> {
  topic: string;
  group: string | undefined;
  concurrency: number;
}

/** A subscription as the metrics see it. */
interface Subscriber {
  labels: { topic: string; group: string };
  /** Absent while it is not in its group. */
  member?: Member | undefined;
}

/** The cluster's bus. It can be made, and subscribed to, while Kafka is down. */
export class KafkaBus extends DeliveringBus {
  readonly #access: KafkaAccess;
  readonly #sender: Sender;
  readonly #subscribers: Subscriber[] = [];
  readonly #consuming: Promise<void>[] = [];

  constructor(config: PlatformConfig, services: BusServices) {
    super(services);
    this.#access = new KafkaAccess(config, services.logger);
    this.#sender = new Sender(this.#access);
    setMaxListeners(0, this.closing.signal);

    const subscribers = this.#subscribers;
    new Gauge({
      name: 'forage_consumer_lag_events',
      help: "Events in this process's partitions that it has not handled yet.",
      labelNames: ['topic', 'group'],
      registers: [services.metrics],
      async collect() {
        const lags = await Promise.all(subscribers.map(async ({ member }) => member?.lag() ?? 0));
        this.reset();
        for (const [index, lag] of lags.entries()) this.inc(subscribers[index].labels, lag);
      },
    });
    new Gauge({
      name: 'forage_bus_up',
      help: 'Whether every subscriber of this process is in its Kafka group.',
      registers: [services.metrics],
      collect() {
        this.set(Number(subscribers.every(({ member }) => member)));
      },
    });
  }

  override readonly publicTopics: PublicTopics = {
    announce: async (messages) => {
      await Promise.all(messages.map((message) => this.#sender.send({ ...message, topic: EVENTS_TOPIC })));
    },
    consumeIntake: (handle) =>
      this.#join({
        topic: INTAKE_TOPIC,
        group: 'intake',
        concurrency: INTAKE_CONCURRENCY,
        pace: IN_BATCHES,
        deliver: (messages, partition) =>
          this.#untilTaken(() => handle(messages.map((message) => toIncoming(message, partition)))),
      }),
  };

  subscribe<Event>(subscription: Subscription<Event>): Promise<void> {
    const { topic, group, concurrency = 1 } = subscription;
    return this.#join({
      topic: topic.name,
      group,
      concurrency,
      pace: ONE_BY_ONE,
      deliver: ([message]) => this.deliver(subscription, toEnvelope(topic.name, message)),
    });
  }

  /** False when the bus closed first. */
  async #untilTaken(take: () => Promise<void>): Promise<boolean> {
    const { signal } = this.closing;
    for (let pauseMs = FIRST_PAUSE_MS; !signal.aborted; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        await traced({ name: INTAKE_TOPIC, kind: SpanKind.CONSUMER }, take);
        return true;
      } catch (error) {
        this.services.logger.warn({ err: error, topic: INTAKE_TOPIC }, 'messages not taken');
        await pause(pauseMs, signal);
      }
    }
    return false;
  }

  /** Resolves when the group is joined, or as soon as it is clear that this will take a while. */
  async #join(consumption: Consumption): Promise<void> {
    let patience: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      patience = setTimeout(resolve, JOIN_PATIENCE_MS);
      this.#consuming.push(this.#consume(consumption, resolve));
    });
    clearTimeout(patience);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all(this.#consuming);
    await this.#sender.close();
  }

  protected send(envelope: Envelope): Promise<void> {
    return this.#sender.send(envelope);
  }

  /** Keeps a member in the subscription's group until the bus closes. */
  async #consume(consumption: Consumption, onAttempt: () => void): Promise<void> {
    const { topic, group, concurrency, pace, deliver } = consumption;
    const { signal } = this.closing;
    const { logger } = this.services;
    const subscriber: Subscriber = { labels: { topic, group: group ?? 'listener' } };
    this.#subscribers.push(subscriber);

    let member: Member | undefined;
    let pauseMs = FIRST_PAUSE_MS;
    const membership: Membership = {
      topic: this.#access.prefixed(topic),
      groupId: this.#access.prefixed(group ?? `listener-${randomUUID()}`),
      listener: group ? undefined : { sinceMs: Date.now() },
      backlog: new Backlog(concurrency),
      pace,
      deliver,
      onJoin() {
        logger.info(subscriber.labels, 'group joined');
        subscriber.member = member;
        pauseMs = FIRST_PAUSE_MS;
        onAttempt();
      },
    };

    while (!signal.aborted) {
      member = new Member(this.#access, membership);
      const failed = new AbortController();
      try {
        await Promise.race([member.run(), once(signal, 'abort', { signal: failed.signal })]);
      } catch (error) {
        // A broker that has only just made a topic or elected a leader refuses an attempt or two.
        const level = pauseMs > 2 * FIRST_PAUSE_MS ? 'warn' : 'info';
        logger[level]({ ...subscriber.labels, cause: kafkaUnavailable(error).message }, 'bus not reachable');
        failed.abort();
        member.end();
        subscriber.member = undefined;
        onAttempt();
        await pause(pauseMs, signal);
        pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
      }
    }
    onAttempt();
    await member?.leave();
  }
}

function toEnvelope(topic: TopicName, { key, value, headers = {} }: KafkaMessage): Envelope {
  return {
    topic,
    key: key?.toString() ?? '',
    payload: value ?? Buffer.alloc(0),
    headers: Object.fromEntries(Object.entries(headers).map(([name, text]) => [name, String(text)])),
  };
}

function toIncoming({ offset, value, headers }: KafkaMessage, partition: number): IncomingMessage {
  return {
    position: `${partition}:${offset}`,
    payload: value ?? Buffer.alloc(0),
    contentType: String(headers?.['content-type'] ?? ''),
  };
}
