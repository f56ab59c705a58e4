import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { BuildEvent, type DeadLetter, ForageError } from '@forage/api';
import { DEAD_LETTERS, traced } from '@forage/platform';
import { openBus } from '@forage/platform/adapters';
import { type KafkaMessage, Partitioners } from 'kafkajs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startTracing } from '../../libs/platform/src/host/trace-export.ts';
import { activeTraceId } from '../../libs/platform/src/tracing.ts';
import { busContract } from '../../libs/platform/test/contracts/bus-contract.ts';
import { busServices } from '../../libs/platform/test/support.ts';
import { gate, testBus } from './support/bus.ts';
import { configOf, kafkaAdmin, PATIENCE, plainKafka, shared, uniqueName } from './support/servers.ts';

/** Kafka's hash gives each of these a partition of its own, out of four. */
const SITES = ['pisa', 'rome', 'oslo', 'bonn'];

const onShared = (kafkaPrefix: string, settings = {}) =>
  testBus({ kafkaBrokers: shared.kafkaBrokers, kafkaPrefix, kafkaSessionSeconds: 4, ...settings });

describe.skipIf(!shared)('the Kafka bus', () => {
  describe('keeps the contract', () => {
    const settings = { kafkaPrefix: uniqueName(), kafkaPartitions: 4, kafkaSessionSeconds: 4 };
    busContract(() => openBus(configOf({ kafkaBrokers: shared.kafkaBrokers, ...settings }), busServices()));
  });

  test('an event is protobuf under CloudEvents headers, and its handler continues its trace', async () => {
    onTestFinished(await startTracing('test'));
    const prefix = uniqueName();
    const { listen, publish } = await onShared(prefix);
    const handlerTraceIds: unknown[] = [];
    await listen({ group: 'a', handle: async () => void handlerTraceIds.push(activeTraceId()) });
    const traceId = await traced({ name: 'build' }, () => publish('pisa', 7).then(activeTraceId));
    expect(traceId).toMatch(/^[\da-f]{32}$/);
    await expect.poll(() => handlerTraceIds, PATIENCE).toEqual([traceId]);

    const consumer = plainKafka().consumer({ groupId: uniqueName(), maxWaitTimeInMs: 100 });
    onTestFinished(() => consumer.disconnect());
    await consumer.subscribe({ topic: `${prefix}.builds`, fromBeginning: true });
    const { key, value, headers } = await new Promise<KafkaMessage>((resolve) => {
      void consumer.run({ eachMessage: async ({ message }) => resolve(message) });
    });
    expect([String(key), BuildEvent.decode(value!)]).toMatchObject(['pisa', { siteId: 'pisa', version: 7 }]);
    expect(Object.fromEntries(Object.entries(headers!).map(([name, text]) => [name, String(text)]))).toEqual({
      ce_specversion: '1.0',
      ce_id: expect.stringMatching(/^[\da-f-]{36}$/),
      ce_source: '/forage',
      ce_type: 'forage.v1.builds',
      ce_time: expect.stringMatching(/^\d{4}-.*Z$/),
      'content-type': 'application/protobuf',
      traceparent: expect.stringMatching(`^00-${traceId}-`),
    });
  });

  test("a stranger's message becomes a dead letter, and holds up nothing", async () => {
    const prefix = uniqueName();
    const { bus, listen, publish } = await onShared(prefix, { kafkaPartitions: 1 });
    const letters: DeadLetter[] = [];
    await bus.subscribe({ topic: DEAD_LETTERS, handle: async (letter) => void letters.push(letter) });
    const heard = await listen({ group: 'a' });
    const producer = plainKafka().producer({ createPartitioner: Partitioners.DefaultPartitioner });
    await producer.connect();
    await producer.send({ topic: `${prefix}.builds`, messages: [{ value: '{"not": "protobuf"}' }] });
    await producer.disconnect();
    await publish('pisa', 1);
    await expect
      .poll(() => [heard, letters], PATIENCE)
      .toMatchObject([['pisa/1'], [{ group: 'a', failure: { reason: 'EVENT_UNREADABLE' } }]]);
  });

  test('a handler that outlasts the session keeps its group, and its offset is committed only after it', async () => {
    const prefix = uniqueName();
    const [{ listen, publish }, admin] = [await onShared(prefix), await kafkaAdmin()];
    const { open, pass } = gate();
    const members = async () =>
      (await admin.describeGroups([`${prefix}.a`])).groups[0].members.map((m) => m.memberId);
    const committed = async () =>
      (await admin.fetchOffsets({ groupId: `${prefix}.a` })).flatMap(({ partitions }) =>
        partitions.map((p) => p.offset),
      );

    const heard = await listen({ group: 'a', handle: pass });
    await publish('pisa', 1);
    await expect.poll(() => heard, PATIENCE).toEqual(['pisa/1']);
    const before = await members();
    await sleep(7000);
    expect([await members(), await committed()]).toEqual([[before[0]], []]);
    open();
    await expect.poll(committed, PATIENCE).toEqual(['1']);
    expect(heard).toEqual(['pisa/1']);
  });

  test('a replica that joins gets its share without waiting for a long handler', async () => {
    const prefix = uniqueName();
    const [busy, fresh] = [await onShared(prefix), await onShared(prefix)];
    const { pass } = gate();
    const heardByBusy = await busy.listen({ group: 'a', handle: pass });
    await busy.publish(SITES[0], 1);
    await expect.poll(() => heardByBusy, PATIENCE).toHaveLength(1);
    for (const site of SITES.slice(1)) await busy.publish(site, 1);
    const heardByFresh = await fresh.listen({ group: 'a' });
    await expect.poll(() => heardByFresh, PATIENCE).toHaveLength(2);
  });

  test('an event that was not handled when its replica stopped goes to the next, and no other does', async () => {
    const prefix = uniqueName();
    const first = await onShared(prefix);
    const handle = async ({ version }: BuildEvent) => {
      if (version === 2) throw new ForageError('UNAVAILABLE', 'STORE_UNAVAILABLE', 'Wait.');
    };
    const heard = await first.listen({ group: 'a', handle });
    await first.publish('pisa', 1, 2, 3);
    await expect.poll(() => heard, PATIENCE).toContain('pisa/2');
    await first.bus.close();
    const heardByNext = await (await onShared(prefix)).listen({ group: 'a' });
    await expect.poll(() => heardByNext, PATIENCE).toEqual(['pisa/2', 'pisa/3']);
  });

  test('as many keys are handled at once as the concurrency allows, each in order', async () => {
    const { listen, publish, gauge } = await onShared(uniqueName());
    const { open, pass } = gate();
    const heard = await listen({ group: 'a', concurrency: 3, handle: pass });
    for (const site of SITES) await publish(site, 1, 2);
    await expect.poll(() => gauge('forage_consumer_lag_events'), PATIENCE).toMatchObject([{ value: 8 }]);
    expect(heard.map((event) => event.split('/')[1])).toEqual(['1', '1', '1']);
    open();
    await expect.poll(() => heard, PATIENCE).toHaveLength(8);
    for (const site of SITES)
      expect(heard.filter((event) => event.startsWith(site))).toEqual([`${site}/1`, `${site}/2`]);
  });

  test('a long backlog shows as lag, and is then handled once and in order', async () => {
    const { listen, publish, gauge } = await onShared(uniqueName());
    const { open, pass } = gate();
    const lag = () => gauge('forage_consumer_lag_events');
    const heard = await listen({ group: 'a', handle: pass });
    const versions = Array.from({ length: 3000 }, (_, index) => index + 1);
    await publish('pisa', ...versions.slice(0, 2000));
    await expect.poll(lag, PATIENCE).toEqual([{ labels: { topic: 'builds', group: 'a' }, value: 2000 }]);
    await publish('pisa', ...versions.slice(2000));
    await expect.poll(lag, PATIENCE).toMatchObject([{ value: 3000 }]);
    open();
    await expect.poll(lag, PATIENCE).toMatchObject([{ value: 0 }]);
    expect(heard).toEqual(versions.map((version) => `pisa/${version}`));
  });

  test('a broker that accepts connections and never answers holds up neither a start, a send nor a stop', async () => {
    const sockets = new Set<Socket>();
    const silent = createServer((socket) => {
      sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
      socket.resume();
    });
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void silent.close());
    const { bus, listen, send } = await testBus({
      kafkaBrokers: `127.0.0.1:${(silent.address() as AddressInfo).port}`,
    });
    await Promise.all([listen({ group: 'a' }), expect(send()).rejects.toThrow('no answer in time')]);
    await bus.close();
    await expect.poll(() => sockets.size, PATIENCE).toBe(0);
  });

  test('a subscriber without a group hears nothing from before, and leaves no group behind', async () => {
    const prefix = uniqueName();
    const [{ bus, listen, publish }, admin] = [await onShared(prefix), await kafkaAdmin()];
    const groups = async () =>
      (await admin.listGroups()).groups.filter(({ groupId }) => groupId.startsWith(prefix));
    await publish('pisa', 1);
    const heard = await listen();
    await publish('pisa', 2);
    await expect.poll(() => heard, PATIENCE).toEqual(['pisa/2']);
    expect(await groups()).toHaveLength(1);
    await bus.close();
    expect(await groups()).toEqual([]);
  });
});
