import { MAX_PHOTOS_PER_IMPORT } from '@forage/api';
import type { Batch, Consumer, KafkaMessage } from 'kafkajs';
import type { Backlog } from './backlog.ts';
import { BRIEF_RETRIES, type KafkaAccess, KafkaSession } from './session.ts';
import { createMissingTopics } from './topics.ts';

const LONGEST_FETCH_MS = 3000;
/** A heartbeat follows each fetch. Kafka advises one at least every third of a session. */
const FETCH_SHARE_OF_SESSION = 0.3;
const COMMIT_DELAY_MS = 200;
const LEAVE_WITHIN_MS = LONGEST_FETCH_MS + 1000;

/** How much a member takes at a time. */
export interface Pace {
  /** A fetch returns as soon as there is an event. This is how long a rebalance, a stop or a resumption may go unnoticed. */
  fetchMs: number;
  fetchBytesPerPartition: number;
  messagesPerDelivery: number;
  /** A partition with this many deliveries waiting in memory is not fetched until half of them are done. */
  maxWaiting: number;
}

export const ONE_BY_ONE: Pace = {
  fetchMs: LONGEST_FETCH_MS,
  fetchBytesPerPartition: 64 * 1024,
  messagesPerDelivery: 1,
  maxWaiting: 500,
};

export const IN_BATCHES: Pace = {
  fetchMs: 100,
  fetchBytesPerPartition: 512 * 1024,
  messagesPerDelivery: MAX_PHOTOS_PER_IMPORT,
  maxWaiting: 2,
};

/** What a subscription keeps from one member to the next. */
export interface Membership {
  topic: string;
  groupId: string;
  pace: Pace;
  backlog: Backlog;
  /** Only for a group of one that commits nothing: when it began, and the next offset of each partition. */
  listener?: { sinceMs: number; offsets?: Map<number, number> } | undefined;
  /** Resolves to true once the messages' offsets may be committed. */
  deliver: (messages: KafkaMessage[], partition: number) => Promise<boolean>;
  onJoin(): void;
}

/** How far this member has come in a partition. No offset here is above the one after it. */
interface Progress {
  committedOffset: number;
  /** Of the first event that is not handled. */
  nextOffset: number;
  /** Of the first event that is not fetched. */
  fetchOffset: number;
  endOffset: number;
  isPaused: boolean;
}

/**
 * One consumer, from joining its group until its first failure. kafkajs sends heartbeats only between fetches,
 * so events are handled beside its loop and not in it: however long a handler takes, the member stays in the
 * group, follows a rebalance at once, and goes on fetching its other partitions.
 */
export class Member {
  readonly #session: KafkaSession;
  readonly #consumer: Consumer;
  readonly #progress = new Map<number, Progress>();
  #commitTimer: NodeJS.Timeout | undefined;
  #isTaking = true;
  /** Absent while this member is not in the group. */
  #assigned: number[] | undefined;

  constructor(
    access: KafkaAccess,
    private readonly membership: Membership,
  ) {
    const sessionTimeout = Math.round(access.config.kafkaSessionSeconds * 1000);
    const fetchMs = Math.min(LONGEST_FETCH_MS, Math.round(FETCH_SHARE_OF_SESSION * sessionTimeout));
    this.#session = new KafkaSession(access);
    this.#consumer = this.#session.kafka.consumer({
      groupId: membership.groupId,
      sessionTimeout,
      rebalanceTimeout: 2 * sessionTimeout,
      heartbeatInterval: fetchMs / 4,
      maxWaitTimeInMs: Math.min(fetchMs, membership.pace.fetchMs),
      maxBytesPerPartition: membership.pace.fetchBytesPerPartition,
      allowAutoTopicCreation: false,
      retry: { ...BRIEF_RETRIES, restartOnFailure: async () => false },
    });
  }

  /** Consumes until something fails, and rejects with that. */
  async run(): Promise<never> {
    const { topic, listener } = this.membership;
    const { admin } = this.#session;
    const consumer = this.#consumer;
    await createMissingTopics(this.#session);
    if (listener && !listener.offsets) {
      const offsets = await admin.fetchTopicOffsetsByTimestamp(topic, listener.sinceMs);
      listener.offsets = new Map(offsets.map(({ partition, offset }) => [partition, Number(offset)]));
    }
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    return new Promise((_, reject) => {
      consumer.on(consumer.events.CRASH, ({ payload }) => reject(payload.error));
      consumer.on(consumer.events.GROUP_JOIN, ({ payload }) =>
        this.#takeAssignment(payload.memberAssignment[topic] ?? []),
      );
      consumer.run({ autoCommit: false, eachBatch: async ({ batch }) => this.#take(batch) }).catch(reject);
    });
  }

  /** How many events of this member's partitions are still to be handled. */
  async lag(): Promise<number> {
    // Only a fetch tells where a partition ends, and a paused one is not fetched.
    if (this.#consumer.paused().length > 0) {
      const asking = this.#session.admin.fetchTopicOffsets(this.membership.topic);
      for (const { partition, high } of await this.#session.within(1000, asking).catch(() => [])) {
        const progress = this.#progress.get(partition);
        if (progress) progress.endOffset = Number(high);
      }
    }
    return [...this.#progress.values()].reduce((sum, each) => sum + each.endOffset - each.nextOffset, 0);
  }

  /** Lets the running handlers finish, commits, and hands the partitions to the rest of the group. */
  async leave(): Promise<void> {
    const { backlog, listener, groupId } = this.membership;
    this.#isTaking = false;
    backlog.dropWaiting();
    await backlog.finishRunning();
    const sayGoodbye = async (): Promise<void> => {
      await this.#commit();
      await this.#consumer.stop();
      // After a crash the broker removes it instead, as it does any empty group without offsets.
      if (listener) await this.#session.admin.deleteGroups([groupId]);
    };
    if (this.#assigned) await this.#session.within(LEAVE_WITHIN_MS, sayGoodbye()).catch(() => {});
    this.end();
  }

  end(): void {
    this.#isTaking = false;
    this.#assigned = undefined;
    this.membership.backlog.dropWaiting();
    clearTimeout(this.#commitTimer);
    this.#session.end(this.#consumer);
  }

  /** kafkajs goes back to the committed offsets after a rebalance; a partition that stays goes on instead. */
  #takeAssignment(partitions: number[]): void {
    const { topic, backlog, listener } = this.membership;
    if (!this.#isTaking) return;
    this.#assigned = partitions;
    for (const partition of this.#progress.keys()) {
      if (partitions.includes(partition)) continue;
      this.#progress.delete(partition);
      backlog.dropWaiting(partition);
      this.#consumer.resume([{ topic, partitions: [partition] }]);
    }
    for (const partition of partitions) {
      const offset = this.#progress.get(partition)?.fetchOffset ?? listener?.offsets!.get(partition);
      if (offset !== undefined) this.#consumer.seek({ topic, partition, offset: String(offset) });
    }
    this.#commitSoon();
    this.membership.onJoin();
  }

  #take({ topic, partition, messages, highWatermark }: Batch): void {
    const { backlog, listener, pace } = this.membership;
    if (!this.#isTaking || !this.#assigned?.includes(partition)) return;
    const first = Number(messages[0].offset);
    const progress = Object.assign(
      this.#progress.get(partition) ?? { committedOffset: first, nextOffset: first, isPaused: false },
      {
        fetchOffset: Number(messages.at(-1)!.offset) + 1,
        endOffset: Number(highWatermark),
      },
    );
    this.#progress.set(partition, progress);

    const here = [{ topic, partitions: [partition] }];
    const handle = async (delivery: KafkaMessage[]): Promise<void> => {
      if (!(await this.membership.deliver(delivery, partition))) return;
      progress.nextOffset = Number(delivery.at(-1)!.offset) + 1;
      listener?.offsets!.set(partition, progress.nextOffset);
      if (!this.#isTaking) return;
      this.#commitSoon();
      if (progress.isPaused && backlog.waitingCount(partition) <= pace.maxWaiting / 2) {
        progress.isPaused = false;
        this.#consumer.resume(here);
      }
    };
    const tasks: (() => Promise<void>)[] = [];
    for (let start = 0; start < messages.length; start += pace.messagesPerDelivery)
      tasks.push(() => handle(messages.slice(start, start + pace.messagesPerDelivery)));
    backlog.add(partition, tasks);
    if (backlog.waitingCount(partition) < pace.maxWaiting) return;
    progress.isPaused = true;
    this.#consumer.pause(here);
  }

  #commitSoon(): void {
    this.#commitTimer ??= setTimeout(() => void this.#commit(), COMMIT_DELAY_MS);
  }

  /** A commit that fails is made up for by the next, or else its events are delivered again. */
  async #commit(): Promise<void> {
    const { topic, listener } = this.membership;
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    const advanced = [...this.#progress]
      .filter(([, { nextOffset, committedOffset }]) => nextOffset > committedOffset)
      .map(([partition, progress]) => ({ partition, progress, offset: progress.nextOffset }));
    if (listener || advanced.length === 0) return;
    try {
      await this.#consumer.commitOffsets(
        advanced.map(({ partition, offset }) => ({ topic, partition, offset: String(offset) })),
      );
      for (const { progress, offset } of advanced) progress.committedOffset = offset;
    } catch (error) {
      this.#session.access.logger.debug({ topic, cause: (error as Error).message }, 'offsets not committed');
    }
  }
}
