// A broker of its own, which asks for TLS and SASL, enforces rights, and is killed.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { type KafkaServer, startKafka } from '@forage/local-cluster';
import { EVENTS_TOPIC, TOPIC_NAMES } from '@forage/platform';
import { AclOperationTypes, AclPermissionTypes, AclResourceTypes, ResourcePatternTypes } from 'kafkajs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { runForage, scratchFolder } from '../support/forage.ts';
import { testBus } from './support/bus.ts';
import { kafkaAdmin, PATIENCE, shared, uniqueName } from './support/servers.ts';

function selfSigned() {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, '-keyout', key, '-out', cert],
    {
      stdio: 'pipe',
    },
  );
  return { cert, key };
}

/** Gives unsigned tokens to the client `forage`, and keeps what it was asked. */
async function startTokenEndpoint(lifeSeconds: number) {
  const requests: string[] = [];
  const part = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      if (request.headers.authorization !== `Basic ${btoa('forage:right')}`)
        return response.writeHead(401).end('{"error":"invalid_client"}');
      requests.push(body);
      const token = `${part({ alg: 'none' })}.${part({ sub: 'forage', exp: Date.now() / 1000 + lifeSeconds })}.`;
      return response.end(JSON.stringify({ access_token: token, expires_in: lifeSeconds }));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const kafkaOauthTokenUrl = `http://127.0.0.1:${(server.address() as { port: number }).port}/token`;
  return { requests, settings: { kafkaSaslMechanism: 'oauthbearer', kafkaOauthTokenUrl } as const };
}

describe.skipIf(!shared)('a guarded Kafka', () => {
  let kafka: KafkaServer;
  let access: Parameters<typeof testBus>[0];

  beforeAll(async () => {
    const [broker, client] = [selfSigned(), selfSigned()];
    const jaas = (mechanism: string) => `listener.name.sasl_ssl.${mechanism}.sasl.jaas.config`;
    const scramModule = 'org.apache.kafka.common.security.scram.ScramLoginModule required;';
    kafka = await startKafka({
      secure: true,
      formatArguments: ['256', '512'].flatMap((bits) => [
        '--add-scram',
        `SCRAM-SHA-${bits}=[name=forage,password=right]`,
      ]),
      properties: {
        'ssl.keystore.type': 'PEM',
        'ssl.keystore.key': readFileSync(broker.key, 'utf8'),
        'ssl.keystore.certificate.chain': readFileSync(broker.cert, 'utf8'),
        'ssl.truststore.type': 'PEM',
        'ssl.truststore.certificates': readFileSync(client.cert, 'utf8'),
        'listener.name.sasl_ssl.ssl.client.auth': 'required',
        'sasl.enabled.mechanisms': 'PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER',
        // Kafka's own validator of unsigned tokens, which checks their subject and their times.
        [jaas('oauthbearer')]:
          'org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub="broker";',
        'listener.name.sasl_ssl.oauthbearer.connections.max.reauth.ms': '3600000',
        [jaas('plain')]:
          'org.apache.kafka.common.security.plain.PlainLoginModule required user_forage="right";',
        [jaas('scram-sha-256')]: scramModule,
        [jaas('scram-sha-512')]: scramModule,
        'authorizer.class.name': 'org.apache.kafka.metadata.authorizer.StandardAuthorizer',
        // Whoever comes through the plain listener is the operator.
        'super.users': 'User:ANONYMOUS',
      },
    });
    access = {
      kafkaBrokers: kafka.secureBrokers,
      kafkaCaFile: broker.cert,
      kafkaCertFile: client.cert,
      kafkaKeyFile: client.key,
      kafkaSaslMechanism: 'scram-sha-512',
      kafkaUsername: 'forage',
      kafkaPassword: 'right',
      kafkaSessionSeconds: 4,
    };
  });
  afterAll(() => kafka?.remove());

  const setUp = (env = {}) =>
    runForage(['setup', '--json'], {
      env: { FORAGE_MONGODB_URL: shared.mongodbUrl, FORAGE_KAFKA_BROKERS: kafka.brokers, ...env },
    });

  test('`forage setup` creates the topics, and a second run changes nothing', async () => {
    const topics = [...TOPIC_NAMES, EVENTS_TOPIC].map((name) => `forage.${name}`);
    const first = await setUp({ FORAGE_KAFKA_PARTITIONS: '2' });
    expect(JSON.parse(first.stdout)).toEqual({ createdTopics: topics, existingTopics: [] });
    expect(JSON.parse((await setUp()).stdout)).toEqual({ createdTopics: [], existingTopics: topics });
    const metadata = await (await kafkaAdmin(kafka.brokers)).fetchTopicMetadata({ topics });
    expect(metadata.topics.map(({ partitions }) => partitions.length)).toEqual(topics.map(() => 2));
  });

  test('`forage setup` says why topics cannot be created', async () => {
    const { exitCode, stdout, stderr } = await setUp({
      FORAGE_KAFKA_PREFIX: uniqueName(),
      FORAGE_KAFKA_REPLICATION_FACTOR: '3',
    });
    expect(exitCode).not.toBe(0);
    expect(stdout + stderr).toMatch(/Kafka refused to create .*replication.factor/i);
  });

  test('a user who may only read and write is told of missing topics, and let in to those that exist', async () => {
    const grant = (resourceType: AclResourceTypes, operation: AclOperationTypes) => ({
      resourceType,
      operation,
      resourceName: 'forage',
      resourcePatternType: ResourcePatternTypes.PREFIXED,
      principal: 'User:forage',
      host: '*',
      permissionType: AclPermissionTypes.ALLOW,
    });
    const [{ TOPIC, GROUP }, { READ, WRITE }] = [AclResourceTypes, AclOperationTypes];
    await (
      await kafkaAdmin(kafka.brokers)
    ).createAcls({
      acl: [grant(TOPIC, READ), grant(TOPIC, WRITE), grant(GROUP, READ)],
    });
    const elsewhere = await testBus({ ...access, kafkaPrefix: 'forage-2' });
    await expect.poll(() => elsewhere.send().catch((error) => error.reason), PATIENCE).toBe('TOPICS_MISSING');

    const { listen, send } = await testBus(access);
    const listeners = [await listen({ group: 'a' }), await listen()];
    await expect
      .poll(() => send().then(() => listeners.every((heard) => heard.length > 0)), PATIENCE)
      .toBe(true);
  });

  test.each(['plain', 'scram-sha-256'] as const)('%s works too', async (kafkaSaslMechanism) => {
    await expect.poll((await testBus({ ...access, kafkaSaslMechanism })).send, PATIENCE).toBeUndefined();
  });

  test("OAUTHBEARER shares a token among connections, and goes on past the token's end", async () => {
    const { requests, settings } = await startTokenEndpoint(24);
    const { listen, send } = await testBus({ ...access, ...settings, kafkaOauthScope: 'kafka' });
    const heard = await listen();
    await expect.poll(() => send().then(() => heard.length), PATIENCE).toBeGreaterThan(0);
    expect(requests[0]).toBe('grant_type=client_credentials&scope=kafka');
    for (const endMs = Date.now() + 26_000; Date.now() < endMs;) {
      const before = heard.length;
      await send();
      await expect.poll(() => heard.length, { ...PATIENCE, interval: 500 }).toBeGreaterThan(before);
    }
    expect(requests.length).toBeGreaterThan(1);
    expect(requests.length).toBeLessThan(10);
  });

  test("a wrong client secret is refused, with the endpoint's cause", async () => {
    const { settings } = await startTokenEndpoint(60);
    const { send } = await testBus({ ...access, ...settings, kafkaPassword: 'mistaken' });
    await expect.poll(() => send().catch((error) => error.message), PATIENCE).toContain('invalid_client');
  });

  test.each([
    ['a wrong password', { kafkaPassword: 'mistaken' }, /authentication failed/i],
    ['an unknown authority', { kafkaCaFile: undefined }, /self.signed certificate/],
    ['no client certificate', { kafkaCertFile: undefined, kafkaKeyFile: undefined }, /certificate|closed/i],
  ])('%s is refused, with the cause', async (_, change, cause) => {
    const { send } = await testBus({ ...access, ...change });
    await expect.poll(() => send().catch((error) => error.message), PATIENCE).toMatch(cause);
  });

  test('half a SASL login is refused at the start, not sent without one', async () => {
    await expect(testBus({ ...access, kafkaSaslMechanism: undefined })).rejects.toThrow('Set all or none');
  });

  test('a bus outlives its broker, and one that was opened meanwhile finds it', async () => {
    const settings = { kafkaBrokers: kafka.brokers, kafkaPrefix: uniqueName(), kafkaSessionSeconds: 4 };
    const before = await testBus(settings);
    const listeners = [await before.listen({ group: 'a' }), await before.listen()];
    await before.publish('pisa', 1);
    await expect.poll(() => listeners, PATIENCE).toEqual([['pisa/1'], ['pisa/1']]);

    await kafka.kill();
    const during = await testBus(settings);
    listeners.push(await during.listen({ group: 'b' }), await during.listen());
    const sends = await Promise.allSettled(Array.from({ length: 2000 }, before.send));
    expect(new Set(sends.map((send) => send.status === 'rejected' && send.reason.code))).toEqual(
      new Set(['UNAVAILABLE']),
    );
    await expect.poll(() => before.gauge('forage_bus_up'), PATIENCE).toMatchObject([{ value: 0 }]);

    await kafka.start();
    await expect.poll(before.send, PATIENCE).toBeUndefined();
    await before.publish('pisa', 2);
    await expect
      .poll(() => listeners.map((heard) => heard.includes('pisa/2')), PATIENCE)
      .toEqual([true, true, true, true]);
    expect(await before.gauge('forage_bus_up')).toMatchObject([{ value: 1 }]);
  });
});
