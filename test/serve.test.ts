import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:http2';
import { promisify } from 'node:util';
import { MAX_REQUEST_BYTES, PhotoServiceDefinition, SiteServiceDefinition } from '@forage/api';
import { Client, credentials } from '@grpc/grpc-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runForage, scratchFolder, serveForage } from './support/forage.ts';
import { requireOrSkip } from './support/shared-data.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const server = await serveForage({ args: ['--metrics-port', '0'] });

test('grpcurl finds the health service, and the same walk as the CLI, through reflection', async (context) => {
  requireOrSkip(context, !spawnSync('grpcurl', ['-version']).error, 'grpcurl is not installed');
  const grpcurl = async (method: string, request = {}) =>
    JSON.parse(
      (
        await promisify(execFile)('grpcurl', [
          '-plaintext',
          '-d',
          JSON.stringify(request),
          server.address,
          method,
        ])
      ).stdout,
    );
  const site = smallSite();
  await plantSite(server.connection, 'park', site);
  await buildSite(server.connection, 'park');

  expect(await grpcurl('grpc.health.v1.Health/Check')).toEqual({ status: 'SERVING' });
  const [start, startTime] = [site.center, '2027-05-01T08:30:00Z'];
  const walk = await grpcurl('forage.v1.PlannerService/PlanWalk', {
    siteId: 'park',
    start,
    startTime,
    duration: '3600s',
  });
  const typed = await server.cli.json(
    'plan',
    '--site',
    'park',
    `--from=${start.latitude},${start.longitude}`,
    '--at',
    '2027-05-01T09:30',
    '--for',
    '1h',
  );
  const outline = ({ stops, endTime }: typeof walk) => [
    endTime,
    stops.map((stop: typeof walk) => [stop.spotId, stop.arriveTime, stop.stayDuration]),
  ];
  expect(walk.stops.length).toBeGreaterThan(3);
  expect(outline(walk)).toEqual(outline(typed));
});

test('metrics count calls by code, and every log line is JSON', async () => {
  await server.connection
    .to(SiteServiceDefinition)
    .getSite({ siteId: 'none' })
    .catch(() => {});
  expect(await (await fetch(server.metricsUrl!)).text()).toContain(
    'grpc_method="GetSite",grpc_code="NotFound"} 1',
  );
  expect(
    server
      .log()
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toContain('serving');
});

test('a request that is too large, or is no message, is refused as the fault of its sender', async () => {
  const photos = [{ title: 'x'.repeat(MAX_REQUEST_BYTES) }];
  await expect(server.connection.to(PhotoServiceDefinition).importPhotos({ photos })).rejects.toMatchObject({
    code: 'RESOURCE_EXHAUSTED',
  });

  const client = new Client(server.address, credentials.createInsecure());
  const same = (bytes: Buffer) => bytes;
  const error = await new Promise((resolve) =>
    client.makeUnaryRequest('/forage.v1.SiteService/GetSite', same, same, Buffer.from([10, 99]), resolve),
  );
  client.close();
  expect(error).toMatchObject({ code: 3 });
});

test('a client may send a megabyte before it must hear back', async () => {
  const session = connect(`http://${server.address}`);
  onTestFinished(() => session.close());
  await once(session, 'connect');
  await promisify(session.ping.bind(session))();
  await vi.waitFor(() =>
    expect([session.remoteSettings.initialWindowSize, session.state.remoteWindowSize]).toEqual([
      2 ** 20,
      2 ** 20,
    ]),
  );
});

test('a port in use and a server that is gone each get one sentence; SIGTERM is a clean exit', async () => {
  const port = server.address.split(':')[1];
  expect((await runForage(['serve', '--port', port, '--data', scratchFolder()])).stderr).toMatch(
    /^forage: .*PORT_UNAVAILABLE\]\n$/,
  );
  expect(await server.stop()).toBe(0);
  expect((await server.cli.run(['sites'])).stderr).toMatch(/^forage: .*SERVER_UNREACHABLE\]\n$/);
});
