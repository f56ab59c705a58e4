import { once } from 'node:events';
import { connect } from 'node:http2';
import { Server, ServerCredentials } from '@grpc/grpc-js';
import { expect, onTestFinished, test } from 'vitest';
import { bindGrpc } from '../src/host/listen.ts';

test('a client may send a megabyte, on a stream and on the connection, before it must hear back', async () => {
  const server = new Server();
  onTestFinished(() => server.forceShutdown());
  const session = connect(
    `http://${await bindGrpc(server, '127.0.0.1', 0, ServerCredentials.createInsecure())}`,
  );
  onTestFinished(() => session.destroy());
  const [settings] = await once(session, 'remoteSettings');
  expect(settings.initialWindowSize).toBe(2 ** 20);
  await expect.poll(() => session.state.remoteWindowSize).toBe(2 ** 20);
});
