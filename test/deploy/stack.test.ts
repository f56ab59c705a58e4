// The chart's pods, started from the Dockerfile's files, with mutual TLS, Prometheus and a trace collector.
// The tests build on each other.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  BuildState,
  InsightsServiceDefinition,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  toDuration,
  VisionServiceDefinition,
} from '@forage/api';
import { Connection } from '@forage/api/client';
import { STAGES } from '@forage/catalog';
import { type MongodbServer, startMongodb, temporaryFolder } from '@forage/local-cluster';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PATIENCE, plainKafka, shared, uniqueName } from '../cluster/support/servers.ts';
import { forageAt } from '../support/forage.ts';
import { buildSite, plantSite, smallSite } from '../support/simulated.ts';
import { NAMESPACE, render } from './support/chart.ts';
import { startCollector } from './support/collector.ts';
import { buildImage, type Image } from './support/image.ts';
import { type Existing, Pods } from './support/pods.ts';
import { startPrometheus } from './support/prometheus.ts';
import { hasTools, run } from './support/tools.ts';

const TOOLS = ['helm', 'prometheus', 'mongodump', 'mongorestore', 'openssl', 'grpcurl', 'curl'];
const SITE = smallSite({ machineTags: true });
const WALK = {
  siteId: 'park',
  start: SITE.spots[0].location,
  duration: toDuration(5400),
  localStartTime: '2030-05-01T11:00',
};

describe.runIf(shared && hasTools(...TOOLS))('an installation', () => {
  const folder = temporaryFolder('deploy');
  const inFolder = (name: string) => join(folder.path, name);
  const mongodbs: MongodbServer[] = [];
  let image: Image;
  let existing: Existing;
  let pods: Pods;
  let prefix: string;
  let forage: Connection;
  let collector: Awaited<ReturnType<typeof startCollector>>;
  let prometheus: Awaited<ReturnType<typeof startPrometheus>>;
  const plan = (walk = {}) => forage.to(PlannerServiceDefinition).planWalk({ ...WALK, ...walk });

  async function makeCertificate() {
    const options = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=forage';
    const names = '-addext subjectAltName=DNS:localhost -out tls.crt -keyout tls.key';
    await run(`openssl ${options} ${names}`.split(' '), { cwd: folder.path });
    const [cert, key] = ['tls.crt', 'tls.key'].map((name) => readFileSync(inFolder(name), 'utf8'));
    return { 'ca.crt': cert, 'tls.crt': cert, 'tls.key': key };
  }

  /** The model folder that the other tests use too, so that the model is fetched once. */
  async function fetchModel() {
    const create = { width: 400, height: 300, channels: 3, background: 'teal' } as const;
    writeFileSync(inFolder('photo.jpg'), await sharp({ create }).jpeg().toBuffer());
    await forageAt('--data', inFolder('data')).ok('describe', inFolder('photo.jpg'));
    return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'forage', 'models');
  }

  /** On the newest MongoDB, and on topics that have never been used. */
  async function install() {
    prefix = uniqueName();
    const release = await render({
      kafka: { brokers: shared.kafkaBrokers, prefix, partitions: 2 },
      mongodb: { url: mongodbs.at(-1)!.url },
      tls: { existingSecret: 'certificate', requireClientCert: true },
      ingress: { enabled: true, host: 'walks.example.org' },
      visionModel: { existingClaim: 'models', conceptModel: 'none', textModel: 'none' },
      // No DNS cache stands between these pods.
      defaults: { env: { FORAGE_DRAIN_SECONDS: 5 } },
      services: { planner: { env: { FORAGE_PLANNER_TASTE_SECONDS: 10 } } },
      monitoring: Object.fromEntries(
        ['serviceMonitor', 'prometheusRule', 'dashboard'].map((name) => [name, { enabled: true }]),
      ),
      tracing: { endpoint: collector.endpoint },
    });
    pods = await Pods.start(release, image, existing, folder.path);
    const [cert, key] = ['tls.crt', 'tls.key'].map((name) => readFileSync(inFolder(name)));
    const tls = { ca: cert, cert, key };
    forage = new Connection(pods.resolve('forage', 'grpc').address, {
      headers: () => ({ authorization: `Bearer ${pods.secret('forage-tokens').admin}` }),
      tls: () => tls,
    });
  }

  beforeAll(async () => {
    chmodSync(folder.path, 0o755);
    const models = fetchModel();
    [image, collector, mongodbs[0]] = await Promise.all([
      buildImage(folder.path),
      startCollector(),
      startMongodb({ replicaSet: 'local' }),
      models,
    ]);
    existing = { secrets: { certificate: await makeCertificate() }, claims: { models: await models } };
    await install();
    prometheus = await startPrometheus(pods, folder.path);
  }, 600_000);

  afterAll(async () => {
    forage?.close();
    collector?.close();
    await Promise.all([
      pods?.stop('SIGKILL'),
      prometheus?.stop(),
      ...mongodbs.map((server) => server.remove()),
    ]);
    folder.remove();
  });

  test("the image has one platform's binaries and no tools, and its processes are not root's", () => {
    const packages = join(image.root, image.workdir, 'node_modules');
    const binaries = readdirSync(join(packages, '.pnpm'), { recursive: true, encoding: 'utf8' }).filter(
      (path) => /\.(node|dll|dylib)$/.test(path),
    );
    expect(binaries.length).toBeGreaterThan(2);
    expect(
      binaries.filter(
        (path) => !path.includes(process.platform) || !path.includes(process.arch) || path.includes('musl'),
      ),
    ).toEqual([]);
    expect(existsSync(join(packages, 'typescript'))).toBe(false);
    for (const { spec, process } of pods.all.values()) {
      expect(image.user).toBe(`${spec.securityContext.runAsUser}:${spec.securityContext.runAsGroup}`);
      expect(readFileSync(`/proc/${process!.pid}/status`, 'utf8')).toMatch(/^Uid:\s+[1-9]/m);
    }
  });

  test('the image also runs a command on its own data folder', async () => {
    const { securityContext } = pods.all.get('gateway')!.spec;
    const command = pods.run(
      { securityContext, volumes: [{ name: 'data' }] },
      { args: ['sites', '--json'], env: [], volumeMounts: [{ name: 'data', mountPath: '/var/lib/forage' }] },
    );
    expect({ exitCode: await command.exited, lines: command.lines }).toMatchObject({ exitCode: 0 });
  });

  test("every probe passes without TLS or a token, and so does the chart's own test", async () => {
    const health = [
      '-import-path',
      'node_modules/grpc-health-check/proto',
      '-proto',
      'health/v1/health.proto',
    ];
    for (const { spec, ports } of pods.all.values()) {
      for (const kind of ['startupProbe', 'livenessProbe', 'readinessProbe']) {
        const { port, service } = spec.containers[0][kind].grpc;
        const call = [
          '-d',
          JSON.stringify({ service }),
          `127.0.0.1:${ports.get(port)}`,
          'grpc.health.v1.Health/Check',
        ];
        expect(JSON.parse(await run(['grpcurl', '-plaintext', ...health, ...call]))).toEqual({
          status: 'SERVING',
        });
      }
    }
    const { spec } = pods.release.get('Pod', 'forage-test');
    for (const container of spec.containers) {
      const check = pods.run(spec, container);
      expect({ exitCode: await check.exited, lines: check.lines }).toMatchObject({ exitCode: 0 });
    }
  });

  test('photos and an image are imported, built, and planned by taste', async () => {
    await plantSite(forage, 'park', SITE);
    const [{ photoId }] = SITE.photos();
    const content = readFileSync(inFolder('photo.jpg'));
    const images = [{ photoId, content }];
    await forage.to(VisionServiceDefinition).uploadImages({ siteId: 'park', images });
    expect(await buildSite(forage, 'park')).toMatchObject({ state: BuildState.PUBLISHED });

    await expect.poll(async () => (await plan()).stops.length, PATIENCE).toBeGreaterThan(2);
    await forage.to(InsightsServiceDefinition).getReport({ siteId: 'park' });
    await plan({ images: [content] });
    const calls = (role: string, method: string) =>
      prometheus.query(`grpc_server_handled_total{role="${role}", grpc_method="${method}", grpc_code="OK"}`);
    await expect.poll(() => calls('profiling', 'MatchTaste'), PATIENCE).toHaveLength(1);
    await expect.poll(() => calls('vision', 'FindWords'), PATIENCE).toHaveLength(1);
  });

  test("the Ingress's backend serves the map page, and asks its API's callers for a token", async () => {
    const { service } = pods.release.all('Ingress')[0].spec.rules[0].http.paths[0].backend;
    const origin = `https://${pods.resolve(service.name, service.port.name).address}`;
    const curl = (...args: string[]) =>
      run(['curl', '--silent', '--cacert', 'tls.crt', '--cert', 'tls.crt', '--key', 'tls.key', ...args], {
        cwd: folder.path,
        env: { PATH: process.env.PATH },
      });
    expect(await curl('--fail', origin)).toMatch(/<html/);
    expect(await curl('--data', '{}', `${origin}/forage.v1.SiteService/ListSites`)).toContain(
      'UNAUTHENTICATED',
    );
  });

  test('one trace follows the build over gRPC and Kafka, and the logs name it', async () => {
    const named = (name: string) => collector.spans.filter((span) => span.name === name);
    const root = () => named('forage.v1.BuildService/CreateBuild').find(({ parentId }) => !parentId);
    const trace = () => collector.spans.filter(({ traceId }) => traceId === root()?.traceId);
    const stages = Object.entries(STAGES).map(([stage, { service }]) => `forage-${service}: stage ${stage}`);
    const expected = [
      'forage-gateway: forage.v1.BuildService/CreateBuild',
      'forage-ingestion: forage.v1.BuildService/CreateBuild',
      ...stages,
      'forage-planner: forage.v1.PlannerService/PlanWalk',
      'forage-places: forage.v1.PlacesService/PreparePlaces',
    ];
    await expect
      .poll(() => trace().map(({ service, name }) => `${service}: ${name}`), PATIENCE)
      .toEqual(expect.arrayContaining(expected));
    const orphans = () =>
      trace().filter(({ parentId }) => parentId && !trace().some(({ spanId }) => spanId === parentId));
    await expect.poll(orphans, PATIENCE).toEqual([]);

    // The reconciler's events too, since any of them may be the one that wakes a stage.
    const { traceId } = root()!;
    expect(named('builds stage-spots').filter((span) => span.traceId !== traceId)).toEqual([]);
    for (const [stage, { service }] of Object.entries(STAGES)) {
      const line = pods.all.get(service)!.process!.lines.find((each) => each.includes('"stage finished"'))!;
      expect(JSON.parse(line)).toMatchObject({ stage, traceId });
    }
  });

  /** Some series exist only once their fault has happened. */
  async function causeFaults() {
    await forage
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId: 'park', photos: [{ photoId: 'nowhere' }] });
    await plantSite(forage, 'empty', SITE, []);
    expect(await buildSite(forage, 'empty')).toMatchObject({ state: BuildState.FAILED });
    const producer = plainKafka().producer();
    await producer.connect();
    await producer.send({ topic: `${prefix}.builds`, messages: [{ value: Buffer.from([0xff]) }] });
    await producer.disconnect();

    expect(await pods.all.get('planner')!.process!.stop('SIGTERM')).toBe(0);
    await expect(plan()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await pods.restart('planner');
    await expect.poll(() => plan().then(() => true), PATIENCE).toBe(true);
  }

  test('every query of the rules and the dashboard names series and labels that exist', async () => {
    await causeFaults();
    const rules = pods.release.all('PrometheusRule')[0].spec.groups.flatMap((group) => group.rules);
    const dashboard = JSON.parse(pods.release.get('ConfigMap', 'forage-dashboard').data['forage.json']);
    const fill = (query: string) =>
      query
        .replaceAll('$namespace', NAMESPACE)
        .replaceAll('$job', 'forage')
        .replaceAll('$__rate_interval', '5m');
    const panels: string[] = dashboard.panels.flatMap(({ targets = [] }) =>
      targets.map(({ expr }) => fill(expr)),
    );
    expect(panels.length).toBeGreaterThan(20);

    async function faultsOf(query: string) {
      const faults: string[] = [];
      const labels = new Set<string>();
      for (const selector of query.match(/[\w:]+\{[^}]*\}/g)!) {
        const series = await prometheus.query(selector);
        if (series.length === 0) faults.push(`no series ${selector}`);
        for (const label of series.flatMap(Object.keys)) labels.add(label);
      }
      const grouping = [...query.matchAll(/by \(([^)]*)\)/g)].flatMap(([, list]) => list.split(', '));
      faults.push(
        ...grouping.filter((label) => !labels.has(label)).map((label) => `no label ${label} in ${query}`),
      );
      if ((await prometheus.query(query)).length === 0 && panels.includes(query))
        faults.push(`no data for ${query}`);
      return faults;
    }
    const queries = [...rules.map(({ expr }) => expr), ...panels];
    await expect
      .poll(async () => (await Promise.all(queries.map(faultsOf))).flat(), { ...PATIENCE, interval: 2000 })
      .toEqual([]);

    for (const alert of ['ForageBuildFailed', 'ForageDeadLetters'])
      await expect.poll(() => prometheus.query(`ALERTS{alertname="${alert}"}`), PATIENCE).toHaveLength(1);
    expect(await prometheus.query('forage_walks_total{outcome="complete"} > 0')).toHaveLength(1);
    expect(await prometheus.query('forage_planner_model_version{site="park"} == 1')).toHaveLength(1);
  });

  test('a backup, restored into an empty MongoDB, gives the same walks and builds on', async () => {
    const walks = () => Promise.all(SITE.spots.slice(0, 4).map(({ location }) => plan({ start: location })));
    const before = await walks();
    const archive = ['--gzip', `--archive=${inFolder('backup.gz')}`];
    await run(['mongodump', `--uri=${mongodbs[0].url}`, '--oplog', ...archive]);
    forage.close();
    await Promise.all([pods.stop('SIGKILL'), prometheus.stop(), mongodbs[0].kill()]);

    mongodbs.push(await startMongodb({ replicaSet: 'local' }));
    await run(['mongorestore', `--uri=${mongodbs[1].url}`, '--oplogReplay', ...archive]);
    await install();
    expect(await walks()).toEqual(before);
    expect(await buildSite(forage, 'park')).toMatchObject({ state: BuildState.PUBLISHED, version: 2 });
  });
});
