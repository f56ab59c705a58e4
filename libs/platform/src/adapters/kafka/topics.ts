import { setTimeout as sleep } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import type { KafkaJSAggregateError } from 'kafkajs';
import { EVENTS_TOPIC, INTAKE_TOPIC, TOPIC_NAMES } from '../../bus.ts';
import type { Logger } from '../../logger.ts';
import type { PlatformConfig } from '../../settings.ts';
import { KafkaAccess, KafkaSession, kafkaUnavailable } from './session.ts';

const VISIBLE_WITHIN_MS = 10_000;
const POLL_MS = 100;

const DAY_MS = 86_400_000;
/** Kafka deletes whole segments, so no photo stays in the intake topic for longer than the sum of these. */
const INTAKE_RETENTION = [
  { name: 'retention.ms', value: String(7 * DAY_MS) },
  { name: 'segment.ms', value: String(DAY_MS) },
];

export interface TopicSetup {
  createdTopics: string[];
  existingTopics: string[];
}

/** Asks to create only what is missing, so it needs no such right where an operator has made the topics. */
export async function createMissingTopics({ admin, access }: KafkaSession): Promise<TopicSetup> {
  const { kafkaPartitions: numPartitions, kafkaReplicationFactor: replicationFactor } = access.config;
  const names = [...TOPIC_NAMES, EVENTS_TOPIC, ...(access.config.kafkaIntake ? [INTAKE_TOPIC] : [])];
  const wanted = names.map((name) => access.prefixed(name));
  const findMissing = async (): Promise<string[]> => {
    const present = await admin.listTopics();
    return wanted.filter((topic) => !present.includes(topic));
  };

  await admin.connect();
  const missing = await findMissing();
  if (missing.length > 0) {
    const topics = missing.map((topic) => ({
      topic,
      numPartitions,
      replicationFactor,
      configEntries: topic === access.prefixed(INTAKE_TOPIC) ? INTAKE_RETENTION : [],
    }));
    await admin.createTopics({ topics, waitForLeaders: false }).catch((error: KafkaJSAggregateError) => {
      const refusal = error.errors?.find(
        (each) => (each as { type?: string }).type !== 'TOPIC_ALREADY_EXISTS',
      );
      if (!refusal) throw error;
      const message = `Kafka refused to create ${missing.join(', ')} (${(refusal as Error).message}); mend that, or create them by hand.`;
      throw new ForageError('UNAVAILABLE', 'TOPICS_MISSING', message);
    });
    // A broker learns of a topic a moment after the controller has made it.
    for (
      const deadline = Date.now() + VISIBLE_WITHIN_MS;
      (await findMissing()).length > 0;
      await sleep(POLL_MS)
    )
      if (Date.now() > deadline) throw new Error('the new topics did not appear');
  }
  return { createdTopics: missing, existingTopics: wanted.filter((topic) => !missing.includes(topic)) };
}

export async function setUpTopics(config: PlatformConfig, logger: Logger): Promise<TopicSetup> {
  const session = new KafkaSession(new KafkaAccess(config, logger));
  try {
    return await createMissingTopics(session);
  } catch (error) {
    throw kafkaUnavailable(error);
  } finally {
    session.end();
  }
}
