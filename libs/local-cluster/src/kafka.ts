import { freePort, LOOPBACK } from './ports.ts';
import { findRuntime } from './runtime.ts';
import type { Member, Server } from './server.ts';

/** Any 16 bytes in base64url. */
const CLUSTER_ID = 'Zm9yYWdlLWxvY2FsLWthZg';

const SINGLE_BROKER = {
  'node.id': 1,
  'process.roles': 'broker,controller',
  'controller.listener.names': 'CONTROLLER',
  'inter.broker.listener.name': 'PLAINTEXT',
  'listener.security.protocol.map': 'CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL',
  'auto.create.topics.enable': false,
  'offsets.topic.replication.factor': 1,
  'offsets.topic.num.partitions': 1,
  'transaction.state.log.replication.factor': 1,
  'transaction.state.log.min.isr': 1,
  'group.initial.rebalance.delay.ms': 0,
  'group.min.session.timeout.ms': 1000,
  'log.cleaner.dedupe.buffer.size': 2 ** 21,
  'log.index.size.max.bytes': 2 ** 16,
};

export interface KafkaOptions {
  /** Default: a free one. */
  controllerPort?: number;
  /** Adds a SASL_SSL listener, which `properties` must give its certificate and mechanisms. */
  secure?: boolean;
  properties?: Record<string, string>;
  /** Such as `--add-scram`. */
  formatArguments?: string[];
}

export interface KafkaServer extends Server {
  /** For FORAGE_KAFKA_BROKERS. */
  brokers: string;
  secureBrokers: string | undefined;
}

/** One broker that is its own controller. */
export async function startKafka({
  controllerPort,
  secure,
  properties,
  formatArguments = [],
}: KafkaOptions = {}): Promise<KafkaServer> {
  const listeners = { PLAINTEXT: await freePort(), ...(secure && { SASL_SSL: await freePort() }) };
  const controller = `${LOOPBACK}:${controllerPort ?? (await freePort())}`;
  const listenersOn = (host: string): string =>
    Object.entries(listeners)
      .map(([name, port]) => `${name}://${host}:${port}`)
      .join(',');

  const runtime = await findRuntime();
  const server = await runtime.runKafka({
    ports: Object.values(listeners),
    formatArguments: ['--cluster-id', CLUSTER_ID, ...formatArguments],
    properties: (listenHost, dataFolder) =>
      Object.entries({
        ...SINGLE_BROKER,
        listeners: `${listenersOn(listenHost)},CONTROLLER://${controller}`,
        'advertised.listeners': listenersOn(LOOPBACK),
        'controller.quorum.voters': `1@${controller}`,
        'log.dirs': dataFolder,
        ...properties,
      })
        .map(([name, value]) => `${name}=${String(value).replaceAll('\n', '\\n')}\n`)
        .join(''),
  });
  return {
    ...server,
    brokers: `${LOOPBACK}:${listeners.PLAINTEXT}`,
    secureBrokers: secure ? `${LOOPBACK}:${listeners.SASL_SSL}` : undefined,
  };
}

/** Brokers with the ids 1, 2 and so on. Each has a copy of every partition, and a write needs a majority of them. */
export async function startKafkaCluster(count: number): Promise<{ brokers: string; members: Member[] }> {
  const controllerPorts = await Promise.all(Array.from({ length: count }, freePort));
  const shared = {
    'controller.quorum.voters': controllerPorts
      .map((port, index) => `${index + 1}@${LOOPBACK}:${port}`)
      .join(),
    'default.replication.factor': String(count),
    'offsets.topic.replication.factor': String(count),
    'offsets.topic.num.partitions': String(count),
    'min.insync.replicas': String(Math.floor(count / 2) + 1),
  };
  const servers = await Promise.all(
    controllerPorts.map((controllerPort, index) =>
      startKafka({ controllerPort, properties: { ...shared, 'node.id': String(index + 1) } }),
    ),
  );
  const members = servers.map((server) => ({ ...server, address: server.brokers }));
  return { brokers: members.map(({ address }) => address).join(), members };
}
