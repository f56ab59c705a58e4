import type { BuildEvent } from '@forage/api';
import { BUILD_EVENTS, type PlatformConfig, type Subscription } from '@forage/platform';
import { openBus } from '@forage/platform/adapters';
import { onTestFinished } from 'vitest';
import { busServices } from '../../../libs/platform/test/support.ts';
import { configOf } from './servers.ts';

/** A Kafka bus that closes with the test. */
export async function testBus(settings: Partial<PlatformConfig>) {
  const services = busServices();
  const bus = await openBus(configOf({ kafkaPartitions: 4, ...settings }), services);
  onTestFinished(() => bus.close());
  return {
    bus,
    gauge: async (name: string) => (await services.metrics.getSingleMetric(name)!.get()).values,
    publish: (siteId: string, ...versions: number[]) =>
      Promise.all(versions.map((version) => bus.publish(BUILD_EVENTS, { siteId, version }))),
    /** Rejects when the event cannot be sent, which `publish` only logs. */
    send: () => bus.replay({ topic: 'builds', key: 'pisa', payload: Buffer.alloc(0) } as never),
    /** Subscribes, and returns the events whose handling has begun, as "SITE/VERSION". */
    listen: async ({ handle, ...options }: Partial<Subscription<BuildEvent>> = {}) => {
      const heard: string[] = [];
      await bus.subscribe({
        topic: BUILD_EVENTS,
        ...options,
        async handle(event) {
          heard.push(`${event.siteId}/${event.version}`);
          await handle?.(event);
        },
      });
      return heard;
    },
  };
}

/** Holds handlers until it is opened, at the latest when the test ends. Make it after the buses. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(() => open());
  return { open, pass: () => opened };
}
