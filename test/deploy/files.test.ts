// What can be checked of the chart, the rules and the Compose file without starting anything.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUTES } from '@forage/api';
import { STAGES } from '@forage/catalog';
import { SERVICE_ROLES } from '@forage/local-cluster';
import { PLATFORM_SETTINGS, readConfig, variableName } from '@forage/platform';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { forageAt, scratchFolder } from '../support/forage.ts';
import { CHART, ENDPOINTS, render, template } from './support/chart.ts';
import { hasTools, REPOSITORY, run } from './support/tools.ts';

const read = (path: string) => readFileSync(join(REPOSITORY, path), 'utf8');
const variablesOf = (deployment) =>
  Object.fromEntries(deployment.spec.template.spec.containers[0].env.map(({ name, value }) => [name, value]));

/** A service ignores a variable that it does not know, so a misspelled one would go unseen. */
async function unknownVariables(names: string[]) {
  const files = readdirSync(join(REPOSITORY, 'services')).flatMap((service) => {
    const source = join(REPOSITORY, 'services', service, 'src');
    const paths = readdirSync(source, { recursive: true, encoding: 'utf8' });
    return paths.filter((path) => /^(http\/)?settings\.ts$/.test(path)).map((path) => join(source, path));
  });
  const exported = (await Promise.all(files.map((file) => import(file)))).flatMap(Object.values);
  const known = [PLATFORM_SETTINGS, ...exported].flatMap(({ shape = {} }) =>
    Object.keys(shape).map(variableName),
  );
  return names.filter((name) => name.startsWith('FORAGE_') && !known.includes(name));
}

describe.runIf(hasTools('helm'))('the chart', () => {
  test.each([
    [{}, /Set kafka.brokers, and mongodb.url or mongodb.existingSecret.*trial.enabled=true/],
    [{ kafka: ENDPOINTS.kafka }, /Set kafka.brokers, and mongodb.url/],
    [{ ...ENDPOINTS, trial: { enabled: true } }, /brings its own Kafka/],
    [{ ...ENDPOINTS, kafka: { brokers: 'kafka:9092', sasl: { username: 'me' } } }, /SASL needs/],
    [
      { ...ENDPOINTS, kafka: { ...ENDPOINTS.kafka, sasl: { tokenUrl: 'https://id.example.org' } } },
      /both or neither/,
    ],
    [{ ...ENDPOINTS, tls: { requireClientCert: true } }, /needs tls.existingSecret/],
    [{ ...ENDPOINTS, ingress: { enabled: true } }, /needs ingress.host/],
    [{ ...ENDPOINTS, backup: { schedule: '@daily' } }, /needs backup.existingClaim/],
    [{ ...ENDPOINTS, ingres: {} }, /ingres\b.* not allowed/],
    [{ ...ENDPOINTS, services: { planner: { replica: 3 } } }, /replica\b.* not allowed/],
    [{ ...ENDPOINTS, services: { planer: {} } }, /planer.* not allowed/],
  ])('refuses %j', (values, message) => expect(template(values)).rejects.toThrow(message));

  test('sets only variables that Forage reads, and lets values replace them', async () => {
    const release = await render(parse(read('test/deploy/everything.yaml')));
    expect(await unknownVariables(release.all('Deployment').map(variablesOf).flatMap(Object.keys))).toEqual(
      [],
    );
    const variables = variablesOf(release.get('Deployment', 'forage-ingestion'));
    expect(variables).toMatchObject({ FORAGE_REBUILD_AFTER_CHANGES: '1000000', FORAGE_DRAIN_SECONDS: '0' });
    expect(readConfig(PLATFORM_SETTINGS, {}, variables)).toMatchObject({
      kafkaTls: true,
      kafkaPartitions: 24,
    });
    expect(atob(release.get('Secret', 'forage-connections').data['kafka-password'])).toBe(`it's "hard": #1`);
  });

  test('runs apply and backup through the gateway, with an admin token and no other secret of the services', async () => {
    const release = await render(parse(read('test/deploy/everything.yaml')));
    const file = join(scratchFolder(), 'sites.yaml');
    writeFileSync(file, release.get('ConfigMap', 'forage-apply').data['sites.yaml']);
    const cli = forageAt('--data', scratchFolder());
    const pods = [
      release.get('Job', 'forage-apply'),
      release.get('CronJob', 'forage-backup').spec.jobTemplate,
    ].map(({ spec }) => spec.template.spec);
    const [apply, backup] = pods.map(({ containers: [{ args }] }) => args.slice(0, args.indexOf('--server')));
    expect(await cli.ok(...apply.with(2, file))).toContain('pisa: hours: none -> "off"');
    expect(await cli.ok(...backup.with(1, scratchFolder()))).toContain('Wrote pisa');
    for (const { volumes } of pods) {
      expect(volumes.flatMap(({ name, secret }) => (secret ? name : []))).toEqual(['tls', 'tokens']);
      expect(volumes.find(({ name }) => name === 'tokens').secret.items).toEqual([
        { key: 'admin', path: 'admin' },
      ]);
    }
  });

  test('lets in exactly the services that hold an address, and gives the gateway every API', async () => {
    const release = await render(ENDPOINTS);
    for (const role of SERVICE_ROLES) {
      const callers = release
        .all('Deployment')
        .filter((deployment) => variablesOf(deployment)[variableName(`${role}Address`)])
        .map(({ spec }) => spec.template.spec.containers[0].name);
      const admitted = release
        .get('NetworkPolicy', `forage-${role}`)
        .spec.ingress.filter(({ ports }) => ports[0].port === 50_051)
        .flatMap(({ from }) => from[0].podSelector.matchExpressions[0].values);
      expect(new Set(admitted)).toEqual(new Set(callers));
      expect(callers.includes('gateway')).toBe(ROUTES.some((route) => route.role === role));
    }
  });

  test("scales each stage's service by that stage's group, and leaves the count of replicas to its scaler", async () => {
    const release = await render({ ...ENDPOINTS, autoscaling: { keda: { enabled: true } } });
    for (const [stage, { service }] of Object.entries(STAGES).filter(([name]) => name !== 'snapshot')) {
      const { triggers } = release.get('ScaledObject', `forage-${service}`).spec;
      expect(triggers[0].metadata).toMatchObject({
        topic: 'forage.builds',
        consumerGroup: `forage.stage-${stage}`,
      });
      expect(release.get('Deployment', `forage-${service}`).spec).not.toHaveProperty('replicas');
    }
  });

  test('gives KEDA names that resolve from its own namespace, and the same OAuth client as the services', async () => {
    const sasl = {
      mechanism: 'oauthbearer',
      username: 'id',
      password: 'secret',
      tokenUrl: 'https://id.example.org/token',
      scopes: ['a', 'b'],
    };
    const kafka = { brokers: 'events:9093, kafka.example.org:9093', sasl };
    const release = await render({ ...ENDPOINTS, kafka, autoscaling: { keda: { enabled: true } } });
    const { metadata, spec } = release.get('ScaledObject', 'forage-gain');
    expect(spec.triggers[0].metadata).toMatchObject({
      bootstrapServers: `events.${metadata.namespace}.svc:9093,kafka.example.org:9093`,
      sasl: 'oauthbearer',
    });
    const parameters = release
      .get('TriggerAuthentication', 'forage-kafka')
      .spec.secretTargetRef.map(({ parameter, name, key }) => [
        parameter,
        atob(release.get('Secret', name).data[key]),
      ]);
    expect(Object.fromEntries(parameters)).toEqual({
      username: 'id',
      password: 'secret',
      oauthTokenEndpointUri: sasl.tokenUrl,
      scopes: 'a,b',
    });
    expect(
      readConfig(PLATFORM_SETTINGS, {}, variablesOf(release.get('Deployment', 'forage-gain'))),
    ).toMatchObject({ kafkaOauthTokenUrl: sasl.tokenUrl, kafkaOauthScope: 'a b' });
  });

  test("gives vision its models' settings, and the hub's token from a Secret", async () => {
    const extraConcepts = ['gondola', 'trullo: a "white" hut'];
    const visionModel = {
      extraConcepts,
      textModel: 'none',
      hub: 'https://hub.example.org',
      hubTokenSecret: 'hub',
    };
    const vision = (await render({ ...ENDPOINTS, visionModel })).get('Deployment', 'forage-vision');
    expect(readVisionSettings({}, variablesOf(vision))).toMatchObject({
      conceptModel: 'siglip',
      extraConcepts: extraConcepts.join(', '),
      modelHub: visionModel.hub,
    });
    expect(vision.spec.template.spec.containers[0].env).toEqual(
      expect.arrayContaining([
        { name: 'FORAGE_TEXT_MODEL', value: 'none' },
        { name: 'HF_TOKEN', valueFrom: { secretKeyRef: { name: 'hub', key: 'token' } } },
      ]),
    );
  });

  test("drains for longer than DNS is cached, and frees a single pod's claim before its successor needs it", async () => {
    const release = await render({ ...ENDPOINTS, visionModel: { existingClaim: 'models' } });
    for (const { role } of ROUTES) {
      const deployment = release.get('Deployment', `forage-${role}`);
      const drainSeconds = Number(variablesOf(deployment).FORAGE_DRAIN_SECONDS);
      expect(drainSeconds).toBeGreaterThan(30);
      expect(deployment.spec.template.spec.terminationGracePeriodSeconds).toBeGreaterThan(drainSeconds + 30);
      expect(deployment.spec.strategy.rollingUpdate.maxSurge).toBe(role === 'vision' ? 0 : '25%');
    }
  });

  test("takes the operator examples' values", async () => {
    const release = await render(parse(read('deploy/operators/values.yaml')));
    expect(release.get('Deployment', 'forage-gain').spec.template.spec.containers[0].env).toContainEqual({
      name: 'FORAGE_KAFKA_PASSWORD',
      valueFrom: { secretKeyRef: { name: 'forage-events', key: 'password' } },
    });
  });
});

describe.runIf(hasTools('promtool'))('the rules', () => {
  test('pass their tests', async () => {
    expect(await run(['promtool', 'test', 'rules', 'test/deploy/rules.test.yaml'])).toContain('SUCCESS');
  });

  test('each have a runbook entry, and a test in which they fire', () => {
    const names = (text: string, pattern: RegExp) =>
      new Set([...text.matchAll(pattern)].map(([, name]) => name));
    const alerts = names(read(`${CHART}/files/rules.yaml`), /alert: (\w+)/g);
    expect(names(read('docs/runbooks.md'), /^### (\w+)$/gm)).toEqual(alerts);
    const checks = parse(read('test/deploy/rules.test.yaml')).tests.flatMap((each) => each.alert_rule_test);
    const firing = checks.filter((check) => check.exp_alerts.length > 0).map((check) => check.alertname);
    expect(new Set(firing)).toEqual(alerts);
  });
});

describe.runIf(hasTools('docker-compose', 'promtool'))('the Compose file', () => {
  test('runs and scrapes every role with variables that Forage reads, and publishes only on loopback', async () => {
    const config = JSON.parse(await run(['docker-compose', 'config', '--format', 'json']));
    const roles = [...SERVICE_ROLES, 'gateway'];
    for (const role of roles) expect(config.services[role].command).toEqual(['serve', '--role', role]);
    for (const { role } of ROUTES)
      expect(config.services.gateway.environment[variableName(`${role}Address`)]).toBe(`${role}:50051`);
    const services = Object.values(config.services);
    expect(
      await unknownVariables(services.flatMap(({ environment = {} }) => Object.keys(environment))),
    ).toEqual([]);
    expect(new Set(services.flatMap(({ ports = [] }) => ports.map((port) => port.host_ip)))).toEqual(
      new Set(['127.0.0.1']),
    );

    const prometheus = 'deploy/compose/prometheus.yaml';
    await run(['promtool', 'check', 'config', '--syntax-only', prometheus]);
    expect(parse(read(prometheus)).scrape_configs[0].dns_sd_configs[0].names.toSorted()).toEqual(
      roles.toSorted(),
    );
  });

  test('makes its tokens once', async () => {
    const folder = scratchFolder();
    const make = async () => {
      await run(['sh', 'deploy/compose/make-tokens.sh', folder]);
      return readFileSync(join(folder, 'tokens'), 'utf8');
    };
    const tokens = await make();
    expect(tokens).toMatch(/^(\w+:[\w,]+:[0-9a-f]{48}\n){4}$/);
    expect(tokens).toContain(`service:read,service:${readFileSync(join(folder, 'service'), 'utf8')}`);
    expect(await make()).toBe(tokens);
  });
});
