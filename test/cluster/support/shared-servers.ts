// Starts the Kafka and the MongoDB that the cluster's test files share.
import { findRuntime, NoRuntimeError, startKafka, startMongodb } from '@forage/local-cluster';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** Absent where the servers cannot run. */
    servers?: { kafkaBrokers: string; mongodbUrl: string };
  }
}

export async function setup(project: TestProject) {
  try {
    await findRuntime();
  } catch (error) {
    if (!(error instanceof NoRuntimeError) || process.env.CI === 'true') throw error;
    console.warn(`Skipping the tests in test/cluster. ${error.message}`);
    return undefined;
  }
  const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
  project.provide('servers', { kafkaBrokers: kafka.brokers, mongodbUrl: mongodb.url });
  return () => Promise.all([kafka.remove(), mongodb.remove()]);
}
