import { BuildEvent, DeadLetter, type MessageType, SiteEvent } from '@forage/api';

export const TOPIC_NAMES = ['builds', 'sites', 'images', 'sweeps', 'dead-letters'] as const;
export type TopicName = (typeof TOPIC_NAMES)[number];

/** The topics that other programs use. A change that would break them gets a topic with the next number. */
export const EVENTS_TOPIC = 'events.v1';
export const INTAKE_TOPIC = 'intake.v1';

export interface Topic<Event> {
  name: TopicName;
  type: MessageType<Event>;
  /** Events with the same key arrive in order. */
  keyOf(event: Event): string;
}

export const BUILD_EVENTS: Topic<BuildEvent> = {
  name: 'builds',
  type: BuildEvent,
  keyOf: ({ siteId }) => siteId,
};
export const SITE_EVENTS: Topic<SiteEvent> = {
  name: 'sites',
  type: SiteEvent,
  keyOf: ({ siteId }) => siteId,
};
export const DEAD_LETTERS: Topic<DeadLetter> = {
  name: 'dead-letters',
  type: DeadLetter,
  keyOf: ({ key }) => key,
};

export interface Subscription<Event> {
  topic: Topic<Event>;
  /** Subscribers of one group share its events. One without a group hears every event from now on. */
  group?: string;
  /** How many events, of different keys, this subscriber may handle at once. Default 1. */
  concurrency?: number;
  /**
   * An event whose handler rejects is delivered again: for as long as the error is UNAVAILABLE, and otherwise a
   * few times, after which it becomes a dead letter.
   */
  handle(event: Event): Promise<void>;
}

export interface OutgoingMessage {
  key: string;
  payload: Buffer;
  headers: Record<string, string>;
}

export interface IncomingMessage {
  /** PARTITION:OFFSET. */
  position: string;
  payload: Buffer;
  /** Empty when the producer set no such header. */
  contentType: string;
}

export interface PublicTopics {
  /** Resolves once Kafka holds them all, in this order. */
  announce(messages: OutgoingMessage[]): Promise<void>;
  /** Hands over each partition's messages in order, in batches. One whose handler rejects is handed over again. */
  consumeIntake(handle: (messages: IncomingMessage[]) => Promise<void>): Promise<void>;
}

/** Delivers events at least once. They carry ids only: the store is the truth. */
export abstract class EventBus {
  /** Only Kafka has them. */
  readonly publicTopics?: PublicTopics;
  /** Never rejects: an event that cannot be sent is made up for by whoever reconciles its work. */
  abstract publish<Event>(topic: Topic<Event>, event: Event): Promise<void>;
  /** Sends a dead letter's event to its topic again. */
  abstract replay(letter: DeadLetter): Promise<void>;
  abstract subscribe<Event>(subscription: Subscription<Event>): Promise<void>;
  /** Stops delivering, and waits for the handlers that are running. */
  abstract close(): Promise<void>;
}
