import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:tls';
import { BuildServiceDefinition, PhotoServiceDefinition, SiteServiceDefinition } from '@forage/api';
import { Connection } from '@forage/api/client';
import { expect, onTestFinished, test } from 'vitest';
import { authority, TOKENS, tokensFile } from './support/credentials.ts';
import { runForage, scratchFolder, serveForage } from './support/forage.ts';
import { PATIENCE } from './support/simulated.ts';

const bearer = (token: string) => ({ headers: { authorization: `Bearer ${token}` } });
const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'OK',
    ({ code }) => code,
  );

test('a service refuses to listen beyond loopback without tokens', async () => {
  const { exitCode, stderr } = await runForage(['serve', '--port', '0', '--data', scratchFolder()], {
    env: { FORAGE_HOST: '0.0.0.0' },
  });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('TOKENS_REQUIRED')]);
});

test('a bad tokens file is named by its line, without its content', async () => {
  const env = { FORAGE_TOKENS_FILE: tokensFile('# ours\nbackend:root:secretsecretsecret\n') };
  const { stderr } = await runForage(['serve', '--port', '0', '--data', scratchFolder()], { env });
  expect(stderr).toContain('line 2');
  expect(stderr).not.toContain('secret');
});

test('each token may do what its scope allows, through the gateway too', async () => {
  const env = { FORAGE_TOKENS_FILE: tokensFile() };
  const service = await serveForage({ env });
  const gateway = await serveForage({
    args: ['--role', 'gateway'],
    env: { ...env, FORAGE_INGESTION_ADDRESS: service.address },
  });
  for (const { connection } of [service, gateway]) {
    const outcomes = (token: string) =>
      Promise.all([
        outcome(connection.to(SiteServiceDefinition).listSites({}, bearer(token))),
        outcome(connection.to(PhotoServiceDefinition).importPhotos({}, bearer(token))),
        outcome(connection.to(BuildServiceDefinition).rollBackSite({ siteId: 'none' }, bearer(token))),
      ]);
    expect(await outcomes('guess')).toEqual(['UNAUTHENTICATED', 'UNAUTHENTICATED', 'UNAUTHENTICATED']);
    expect(await outcomes(TOKENS.read)).toEqual(['OK', 'PERMISSION_DENIED', 'PERMISSION_DENIED']);
    expect(await outcomes(TOKENS.ingest)).toEqual(['OK', 'OK', 'PERMISSION_DENIED']);
    expect(await outcomes(TOKENS.admin)).toEqual(['OK', 'OK', 'NOT_FOUND']);
  }
  expect((await gateway.cli.run(['sites'])).stderr).toContain('TOKEN_MISSING');
  expect((await gateway.cli.run(['sites'], { env: { FORAGE_TOKEN: TOKENS.read } })).exitCode).toBe(0);
  for (const token of Object.values(TOKENS)) expect(service.log() + gateway.log()).not.toContain(token);
});

test('tokens rotate without a restart, and a half-written file locks no one out', async () => {
  const file = tokensFile();
  const server = await serveForage({ env: { FORAGE_TOKENS_FILE: file } });
  const call = (token: string) =>
    outcome(server.connection.to(SiteServiceDefinition).listSites({}, bearer(token)));
  writeFileSync(file, 'next:re');
  await expect
    .poll(async () => [await call(TOKENS.read), server.log().includes('not reloaded')], PATIENCE)
    .toEqual(['OK', true]);
  writeFileSync(file, `next:read:${'n'.repeat(20)}`);
  await expect.poll(() => call('n'.repeat(20)), PATIENCE).toBe('OK');
  expect(await call(TOKENS.read)).toBe('UNAUTHENTICATED');
});

test('mutual TLS admits only known certificates, and a certificate rotates without a failed call', async () => {
  const { ca, issue } = authority();
  const [first, second, client] = ['first', 'second', 'client'].map(issue);
  const server = await serveForage({
    env: {
      FORAGE_TLS_CA_FILE: ca,
      FORAGE_TLS_CERT_FILE: first.cert,
      FORAGE_TLS_KEY_FILE: first.key,
      FORAGE_TLS_REQUIRE_CLIENT_CERT: 'true',
    },
  });
  const port = Number(server.address.split(':')[1]);
  const pems = (files?: typeof client) => ({
    ca: readFileSync(ca),
    cert: files && readFileSync(files.cert),
    key: files && readFileSync(files.key),
  });
  const caller = (files?: typeof client) => {
    const tls = pems(files);
    const connection = new Connection(`localhost:${port}`, { tls: () => tls });
    onTestFinished(() => connection.close());
    return () => outcome(connection.to(SiteServiceDefinition).listSites({}));
  };
  expect(await outcome(server.connection.to(SiteServiceDefinition).listSites({}))).toBe('UNAVAILABLE');
  expect(await caller()()).toBe('UNAVAILABLE');
  expect(await caller(authority().issue('stranger'))()).toBe('UNAVAILABLE');

  const servedName = () =>
    new Promise((resolve, reject) => {
      const socket = connect(
        { ...pems(client), host: '127.0.0.1', servername: 'localhost', port, ALPNProtocols: ['h2'] },
        () => {
          resolve(socket.getPeerCertificate().subject.CN);
          socket.destroy();
        },
      ).on('error', reject);
    });
  const steady = caller(client);
  const outcomes = new Set([await steady()]);
  const callThen = (look: () => unknown) => async () => (
    outcomes.add(await steady()).add(await caller(client)()),
    look()
  );
  copyFileSync(second.cert, first.cert);
  await expect.poll(callThen(server.log), PATIENCE).toContain('not reloaded');
  copyFileSync(second.key, first.key);
  await expect.poll(callThen(servedName), PATIENCE).toBe('second');
  expect(outcomes).toEqual(new Set(['OK']));

  const env = { FORAGE_TLS_CA_FILE: ca, FORAGE_TLS_CERT_FILE: client.cert, FORAGE_TLS_KEY_FILE: client.key };
  expect((await runForage(['sites', '--server', `localhost:${port}`], { env })).exitCode).toBe(0);
  expect((await runForage(['sites', '--server', `localhost:${port}`])).stderr).toContain('FORAGE_TLS');
});
