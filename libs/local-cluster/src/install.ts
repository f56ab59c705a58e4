// Puts native servers into a cache that every checkout shares.
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { runToEnd, succeeds } from './processes.ts';
import { KAFKA_VERSION, MONGODB_VERSION } from './server.ts';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'forage', 'servers');
const KAFKA_HOME = join(CACHE, `kafka-${KAFKA_VERSION}`);
const MONGODB_HOME = join(CACHE, `mongodb-${MONGODB_VERSION}`);

const dependency = (group: string, artifact: string, version: string): string =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;

const KAFKA_POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>forage</groupId><artifactId>local-kafka</artifactId><version>1</version>
  <dependencies>
    ${dependency('org.apache.kafka', 'kafka_2.13', KAFKA_VERSION)}
    ${dependency('org.slf4j', 'slf4j-simple', '1.7.36')}
  </dependencies>
</project>`;

/** The programs that this machine lacks to install and run the native servers. */
export async function missingPrograms(): Promise<string[]> {
  const present = {
    'Java 17 or later': await succeeds('java', '-version'),
    Maven: existsSync(KAFKA_HOME) || (await succeeds('mvn', '--version')),
    micromamba: existsSync(MONGODB_HOME) || (await succeeds('micromamba', '--version')),
  };
  return Object.entries(present).flatMap(([name, isPresent]) => (isPresent ? [] : [name]));
}

/** Returns Kafka's class path. */
export async function installKafka(): Promise<string> {
  await installOnce(KAFKA_HOME, async (folder) => {
    const pom = join(folder, 'pom.xml');
    writeFileSync(pom, KAFKA_POM);
    await runToEnd(['mvn', '-B', '-q', '-f', pom, 'dependency:copy-dependencies', '-DoutputDirectory=jars']);
  });
  return join(KAFKA_HOME, 'jars', '*');
}

/** Returns the path of mongod. */
export async function installMongodb(): Promise<string> {
  await installOnce(MONGODB_HOME, (folder) => {
    const options = ['--quiet', '--yes', '--override-channels', '--channel', 'conda-forge'];
    return runToEnd([
      'micromamba',
      'create',
      ...options,
      '--prefix',
      join(folder, 'env'),
      `mongodb=${MONGODB_VERSION}`,
    ]);
  });
  return join(MONGODB_HOME, 'env', 'bin', 'mongod');
}

/** `home` is a link made last, so neither a broken download nor two at once can leave half an installation. */
async function installOnce(home: string, install: (folder: string) => Promise<void>): Promise<void> {
  if (existsSync(home)) return;
  console.error(`Installing ${basename(home)} into ${CACHE}, once.`);
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(`${home}.`);
  try {
    await install(folder);
    symlinkSync(basename(folder), home);
  } catch (error) {
    rmSync(folder, { recursive: true, force: true });
    if (!existsSync(home)) throw error;
  }
}
