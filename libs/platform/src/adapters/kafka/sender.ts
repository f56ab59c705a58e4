import type { ForageError } from '@forage/api';
import kafkajs, { type Producer } from 'kafkajs';
import type { OutgoingMessage } from '../../bus.ts';
import { type KafkaAccess, KafkaSession, kafkaUnavailable } from './session.ts';
import { createMissingTopics } from './topics.ts';

const SEND_TIMEOUT_MS = 5000;
/** A partition that is new, or has lost its broker, needs a while to get a leader. These fill the timeout. */
const LEADER_RETRIES = 10;
/** For this long after a failure, events are refused at once, so that callers do not each wait in turn. */
const REST_MS = 1000;
/** Keeps a request of events, which carry only ids, far below a broker's limit of 1 MB. */
const EVENTS_PER_REQUEST = 500;

type Envelope = OutgoingMessage & { topic: string };

interface Waiting {
  envelope: Envelope;
  resolve(): void;
  reject(error: ForageError): void;
}

/** Sends events in order, one request at a time. Those that arrive meanwhile share the next request. */
export class Sender {
  readonly #waiting: Waiting[] = [];
  #link: { session: KafkaSession; producer: Producer; connected: Promise<void> } | undefined;
  #sending: Promise<void> | undefined;
  #refusal: { error: ForageError; untilMs: number } | undefined;

  constructor(private readonly access: KafkaAccess) {}

  send(envelope: Envelope): Promise<void> {
    if (this.#refusal && performance.now() < this.#refusal.untilMs)
      return Promise.reject(this.#refusal.error);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ envelope, resolve, reject });
      this.#sending ??= this.#sendWaiting();
    });
  }

  async close(): Promise<void> {
    await this.#sending;
    this.#refuse(new Error('this process is stopping'), Infinity);
  }

  async #sendWaiting(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.slice(0, EVENTS_PER_REQUEST);
      try {
        await this.#request(batch.map(({ envelope }) => envelope));
        for (const sent of this.#waiting.splice(0, batch.length)) sent.resolve();
      } catch (error) {
        this.#refuse(error, REST_MS);
      }
    }
    this.#sending = undefined;
  }

  async #request(envelopes: Envelope[]): Promise<void> {
    if (!this.#link) {
      const session = new KafkaSession(this.access);
      const producer = session.kafka.producer({
        allowAutoTopicCreation: false,
        retry: { retries: LEADER_RETRIES },
        createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
      });
      const connected = createMissingTopics(session)
        .then(() => session.admin.disconnect())
        .then(() => producer.connect());
      this.#link = { session, producer, connected };
    }
    const { session, producer, connected } = this.#link;
    const topicMessages = envelopes.map(({ topic, key, payload, headers }) => ({
      topic: this.access.prefixed(topic),
      messages: [{ key, value: payload, headers }],
    }));
    await session.within(
      SEND_TIMEOUT_MS,
      connected.then(() => producer.sendBatch({ topicMessages, acks: -1, timeout: SEND_TIMEOUT_MS })),
    );
  }

  #refuse(cause: unknown, forMs: number): void {
    const error = kafkaUnavailable(cause);
    this.#refusal = { error, untilMs: performance.now() + forMs };
    for (const waiting of this.#waiting.splice(0)) waiting.reject(error);
    this.#link?.session.end(this.#link.producer);
    this.#link = undefined;
  }
}
