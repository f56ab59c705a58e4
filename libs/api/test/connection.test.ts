import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../src/client/index.ts';
import { isLocalTarget } from '../src/client/loopback.ts';
import { methodPath, SiteServiceDefinition } from '../src/index.ts';

/** Answers ListSites with nothing. */
async function startServer() {
  const server = new Server();
  const same = (bytes) => bytes;
  const answer = (_, reply) => reply(null, Buffer.of());
  server.register(methodPath(SiteServiceDefinition, 'ListSites'), answer, same, same, 'unary');
  onTestFinished(() => server.forceShutdown());
  return promisify(server.bindAsync.bind(server))('127.0.0.1:0', ServerCredentials.createInsecure());
}

/** Another address of a server. Once silent it closes nothing and says nothing, as a machine without power does. */
async function startRelay(port: number) {
  const sockets: Socket[] = [];
  let isSilent = false;
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    sockets.push(near, far);
    near.on('data', (bytes) => isSilent || far.write(bytes)).on('error', () => {});
    far.on('data', (bytes) => isSilent || near.write(bytes)).on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return { port: (relay.address() as AddressInfo).port, silence: () => void (isSilent = true) };
}

test('when one of two addresses goes silent, its calls move to the other, and later ones avoid it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const port = await startServer();
  const relay = await startRelay(port);
  const connection = new Connection(`ipv4:127.0.0.1:${port},127.0.0.1:${relay.port}`);
  onTestFinished(() => connection.close());
  let waitingCount = 0;
  const call = () => {
    waitingCount++;
    return connection
      .to(SiteServiceDefinition)
      .listSites({})
      .then(() => waitingCount--);
  };
  const passSeconds = async (seconds: number) => {
    for (let step = 0; step < 2 * seconds; step++) await sleep(20, vi.advanceTimersByTime(500));
  };
  await call();
  await passSeconds(10);

  relay.silence();
  const calls = Array.from({ length: 10 }, call);
  await vi.waitUntil(() => waitingCount <= 5);
  expect(waitingCount).toBe(5);
  await passSeconds(17);
  await vi.waitUntil(() => waitingCount === 0);
  await Promise.all(calls);
  // The clock stands still, so a call to the silent address would never end.
  await Promise.all(Array.from({ length: 10 }, call));
});

test.each([
  'localhost:1',
  'LOCALHOST',
  '127.0.0.9:1',
  '[::1]:1',
  '0.0.0.0:1',
  'dns:///localhost:1',
  'ipv4:127.0.0.1:1,127.0.0.2:1',
])('%s is this machine', (target) => expect(isLocalTarget(target)).toBe(true));

test.each(['forage:1', 'localhost.example.org:1', '10.0.0.1:1', 'dns://127.0.0.1/forage:1'])(
  '%s is another machine',
  (target) => expect(isLocalTarget(target)).toBe(false),
);
