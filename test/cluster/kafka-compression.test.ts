import { describe, expect, test } from 'vitest';
import { testBus } from './support/bus.ts';
import { kafkaAdmin, PATIENCE, shared, uniqueName } from './support/servers.ts';

describe.skipIf(!shared)('a topic that the broker compresses', () => {
  test.each(['gzip', 'snappy', 'lz4', 'zstd'])(
    'with %s delivers every event, alone or in a large batch',
    async (value) => {
      const kafkaPrefix = uniqueName();
      const topic = { topic: `${kafkaPrefix}.builds`, configEntries: [{ name: 'compression.type', value }] };
      await (await kafkaAdmin(shared.kafkaBrokers)).createTopics({ topics: [topic], waitForLeaders: false });
      const { listen, publish } = await testBus({ kafkaBrokers: shared.kafkaBrokers, kafkaPrefix });
      const heard = await listen({ group: 'a' });
      const versions = Array.from({ length: 600 }, (_, index) => index + 1);
      await publish('pisa', ...versions);
      await expect.poll(() => heard, PATIENCE).toEqual(versions.map((version) => `pisa/${version}`));
    },
  );
});
