import type { MongoStore } from '@forage/platform/adapters';
import type { Command } from 'commander';
import type { GlobalOptions } from '../connect.ts';
import { print } from '../terminal/output.ts';

export function addSetupCommand(program: Command): void {
  program
    .command('setup')
    .description(
      "check a cluster's MongoDB and Kafka, and create the collections and topics that are missing",
    )
    .option('--shard', 'also spread the large collections over a sharded MongoDB')
    .action((_, command: Command) => setUp(command.optsWithGlobals()));
}

async function setUp({ json, shard }: GlobalOptions & { shard?: boolean }): Promise<void> {
  const [
    { ForageError },
    { createLogger, PLATFORM_SETTINGS, readConfig },
    { openStore, setUpTopics },
    { ALL_TABLES, openCatalog },
  ] = await Promise.all([
    import('@forage/api'),
    import('@forage/platform'),
    import('@forage/platform/adapters'),
    import('@forage/catalog/open'),
  ]);
  const config = readConfig(PLATFORM_SETTINGS);
  if (!config.mongodbUrl || !config.kafkaBrokers) {
    const message = 'Set FORAGE_MONGODB_URL and FORAGE_KAFKA_BROKERS; a data folder needs no setup.';
    throw new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
  }

  const store = (await openStore(config)) as MongoStore;
  let sharded: string[] = [];
  try {
    await openCatalog(store, { ...config, onProgress: console.error });
    if (shard) sharded = await store.shard(ALL_TABLES);
  } finally {
    await store.close();
  }
  const topics = await setUpTopics(config, createLogger(config));
  const lines = [
    'MongoDB answers.',
    ...sharded.map((collection) => `Collection ${collection} is sharded.`),
    ...topics.existingTopics.map((topic) => `Topic ${topic} exists.`),
    ...topics.createdTopics.map((topic) => `Topic ${topic} was created.`),
  ];
  await print(json ? JSON.stringify(topics) : lines.join('\n'));
}
