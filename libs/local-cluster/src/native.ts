import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installKafka, installMongodb } from './install.ts';
import { LOOPBACK } from './ports.ts';
import { GuardedProcess, runToEnd, temporaryFolder, type TemporaryFolder } from './processes.ts';
import { KAFKA_JAVA_OPTIONS, KAFKA_READY, MONGODB_READY, type Runtime, type Server } from './server.ts';

const KAFKA_LOG_OPTIONS = [
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

/** Runs the servers as processes of this machine. */
export const NATIVE: Runtime = {
  name: 'native',

  async runKafka(launch) {
    const java = ['java', ...KAFKA_JAVA_OPTIONS, ...KAFKA_LOG_OPTIONS, '-cp', await installKafka()];
    const folder = temporaryFolder('kafka');
    const file = join(folder.path, 'server.properties');
    writeFileSync(file, launch.properties(LOOPBACK, join(folder.path, 'data')));
    await runToEnd([
      ...java,
      'kafka.tools.StorageTool',
      'format',
      '--config',
      file,
      ...launch.formatArguments,
    ]);
    return run([...java, 'kafka.Kafka', file], KAFKA_READY, folder);
  },

  async runMongodb(port, extraArguments) {
    const mongod = await installMongodb();
    const folder = temporaryFolder('mongodb');
    const where = ['--bind_ip', LOOPBACK, '--port', String(port), '--nounixsocket', '--dbpath', folder.path];
    return run([mongod, ...where, ...extraArguments], MONGODB_READY, folder);
  },
};

async function run(command: string[], readyLine: RegExp, folder: TemporaryFolder): Promise<Server> {
  let child: GuardedProcess;
  const server: Server = {
    async start() {
      child = new GuardedProcess(command);
      await child.printed(readyLine);
    },
    async kill() {
      await child.stop('SIGKILL');
    },
    async remove() {
      await server.kill();
      folder.remove();
    },
  };
  await server.start().catch(async (error: unknown) => {
    await server.remove();
    throw error;
  });
  return server;
}
