import { GenericContainer, Wait } from 'testcontainers';
import { LOOPBACK } from './ports.ts';
import { runToEnd } from './processes.ts';
import {
  KAFKA_JAVA_OPTIONS,
  KAFKA_READY,
  KAFKA_VERSION,
  MONGODB_READY,
  MONGODB_VERSION,
  type Runtime,
  type Server,
} from './server.ts';

const PROPERTIES_FILE = '/tmp/server.properties';
const KAFKA_SCRIPT = `/opt/kafka/bin/kafka-storage.sh format --ignore-formatted --config ${PROPERTIES_FILE} "$@" &&
  exec /opt/kafka/bin/kafka-server-start.sh ${PROPERTIES_FILE}`;

/** Each port is the same inside and outside, because both servers tell their clients where to connect. */
class LoopbackContainer extends GenericContainer {
  constructor(image: string, ports: number[], readyLine: RegExp) {
    super(image);
    this.withExposedPorts(...ports.map((port) => ({ container: port, host: port })))
      .withWaitStrategy(Wait.forLogMessage(readyLine))
      .withStartupTimeout(180_000);
    this.hostConfig.PortBindings = Object.fromEntries(
      ports.map((port) => [`${port}/tcp`, [{ HostIp: LOOPBACK, HostPort: String(port) }]]),
    );
  }
}

/** Runs the servers from their official images. Testcontainers removes what a crashed run leaves behind. */
export const DOCKER: Runtime = {
  name: 'docker',

  runKafka: (launch) =>
    run(
      new LoopbackContainer(`apache/kafka:${KAFKA_VERSION}`, launch.ports, KAFKA_READY)
        .withCopyContentToContainer([
          { content: launch.properties('0.0.0.0', '/tmp/kafka-data'), target: PROPERTIES_FILE, mode: 0o644 },
        ])
        .withEnvironment({
          KAFKA_HEAP_OPTS: KAFKA_JAVA_OPTIONS.join(' '),
          KAFKA_JVM_PERFORMANCE_OPTS: '-server',
        })
        .withEntrypoint(['sh', '-c', KAFKA_SCRIPT, 'kafka'])
        .withCommand(launch.formatArguments),
    ),

  runMongodb: (port, extraArguments) =>
    run(
      new LoopbackContainer(`mongo:${MONGODB_VERSION}`, [port], MONGODB_READY)
        // Without this, MongoDB 8 refuses to start on Linux 6.19 and later, or crashes (SERVER-121912).
        .withEnvironment({ GLIBC_TUNABLES: 'glibc.pthread.rseq=1' })
        .withCommand(['mongod', '--bind_ip_all', `--port=${port}`, ...extraArguments]),
    ),
};

async function run(definition: GenericContainer): Promise<Server> {
  const container = await definition.start();
  return {
    kill: () => runToEnd(['docker', 'kill', container.getId()]),
    start: () => container.restart(),
    async remove() {
      await container.stop();
    },
  };
}
