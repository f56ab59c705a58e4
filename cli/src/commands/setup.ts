import type { Command } from 'commander';
import type { GlobalOptions } from '../connect.ts';
import { print } from '../terminal/output.ts';

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description("check a cluster's MongoDB and Kafka, and create the topics that are missing")
    .action((_, command: Command) => setUp(command.optsWithGlobals()));
}

async function setUp({ json }: GlobalOptions): Promise<void> {
  const [{ ForageError }, { createLogger, PLATFORM_SETTINGS, readConfig }, { openStore, setUpTopics }] =
    await Promise.all([
      import('@forage/api'),
      import('@forage/platform'),
      import('@forage/platform/adapters'),
    ]);
  const config = { ...readConfig(PLATFORM_SETTINGS), resident: false };
  if (!config.mongodbUrl || !config.kafkaBrokers) {
    const message = 'Set FORAGE_MONGODB_URL and FORAGE_KAFKA_BROKERS; a data folder needs no setup.';
    throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
  }

  // Collections make themselves, and have no index but their key's.
  const store = await openStore(config);
  await store.tables().finally(() => store.close());
  const topics = await setUpTopics(config, createLogger(config));
  const lines = [
    'MongoDB answers.',
    ...topics.existingTopics.map((topic) => `Topic ${topic} exists.`),
    ...topics.createdTopics.map((topic) => `Topic ${topic} was created.`),
  ];
  await print(json ? JSON.stringify(topics) : lines.join('\n'));
}
