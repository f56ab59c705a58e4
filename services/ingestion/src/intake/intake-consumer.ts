import { type EventBus, INTAKE_TOPIC, type Logger, type PlatformConfig } from '@forage/platform';
import type { Admission } from '@forage/platform/host';
import type { Registry } from 'prom-client';
import type { DeadLetters } from '../operations/dead-letters.ts';
import type { Feed } from '../photos/feed.ts';

/** Reads the intake topic where that is turned on. Each batch is audited as one call. */
export class IntakeConsumer {
  constructor(
    private readonly bus: EventBus,
    private readonly feed: Feed,
    private readonly deadLetters: DeadLetters,
    private readonly admission: Pick<Admission, 'log'>,
    private readonly config: Pick<PlatformConfig, 'kafkaIntake'>,
    private readonly logger: Logger,
    private readonly metrics: Registry,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    if (!this.config.kafkaIntake) return;
    const topics = this.bus.publicTopics;
    if (!topics) return this.logger.warn('the intake topic is not read, since no Kafka is set');
    const intake = new (await import('./intake.ts')).Intake(
      this.feed,
      this.deadLetters,
      this.logger,
      this.metrics,
    );
    await topics.consumeIntake((messages) =>
      this.admission.log!.around({ caller: '(intake)', method: INTAKE_TOPIC }, () => intake.take(messages)),
    );
  }
}
