import { BuildEvent, type MessageType, SiteEvent } from '@forage/api';

export interface Topic<Event> {
  name: string;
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

export interface Subscription<Event> {
  topic: Topic<Event>;
  /** Subscribers of one group share its events. One without a group hears every event from now on. */
  group?: string;
  /** How many events, of different keys, this subscriber may handle at once. Default 1. */
  concurrency?: number;
  /** An event whose handler rejects is delivered again. */
  handle(event: Event): Promise<void>;
}

/** Delivers events at least once. They carry ids only: the store is the truth. */
export abstract class EventBus {
  abstract publish<Event>(topic: Topic<Event>, event: Event): Promise<void>;
  abstract subscribe<Event>(subscription: Subscription<Event>): Promise<void>;
  /** Stops delivering, and waits for the handlers that are running. */
  abstract close(): Promise<void>;
}
