import { PlannerServiceDefinition } from '@forage/api';
import { Catalog, Outbox, OUTBOX_SWEEP_MS, StageResults, Sweeps } from '@forage/catalog';
import { CatalogModule, provideStage } from '@forage/catalog/host';
import { EventBus, readConfig, Store } from '@forage/platform';
import {
  Admission,
  CONFIG,
  IS_ALONE,
  LOGGER,
  OBSERVER,
  Peers,
  provide,
  provideFrom,
  provideLoop,
  token,
} from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { BackupController } from './backup/backup.controller.ts';
import { SiteExporter } from './backup/site-exporter.ts';
import { SiteRestorer } from './backup/site-restorer.ts';
import { BuildController } from './builds/build.controller.ts';
import { Builds } from './builds/builds.ts';
import { Probe } from './builds/probe.ts';
import { Publisher } from './builds/publisher.ts';
import { Rebuilder } from './builds/rebuilder.ts';
import { Retention } from './builds/retention.ts';
import { RunningBuilds } from './builds/running-builds.ts';
import { ServingVersions } from './builds/serving-versions.ts';
import { TemporaryBuilds } from './builds/temporary-builds.ts';
import { ErasureRunner } from './erasure/erasure-runner.ts';
import { ErasureController } from './erasure/erasure.controller.ts';
import { Erasures } from './erasure/erasures.ts';
import { PhotographerEraser } from './erasure/photographer-eraser.ts';
import { RestoredPhotographers } from './erasure/restored-photographers.ts';
import { SiteEraser } from './erasure/site-eraser.ts';
import { EventRelay } from './events/event-relay.ts';
import { IntakeConsumer } from './intake/intake-consumer.ts';
import { DeadLetters } from './operations/dead-letters.ts';
import { OperationsController } from './operations/operations.controller.ts';
import { SiteMetrics } from './operations/site-metrics.ts';
import { SiteStatuses } from './operations/site-statuses.ts';
import { FeedController } from './photos/feed.controller.ts';
import { Feed } from './photos/feed.ts';
import { PhotoDeleter } from './photos/photo-deleter.ts';
import { PhotoImporter } from './photos/photo-importer.ts';
import { PhotoController } from './photos/photo.controller.ts';
import { Records } from './records.ts';
import { INGESTION_SETTINGS, type IngestionSettings } from './settings.ts';
import { SiteController } from './sites/site.controller.ts';
import { Sites } from './sites/sites.ts';

const SETTINGS = token<IngestionSettings>('ingestion settings');

/** Several times a lease, so that a stage whose worker died starts again soon after the lease ends. */
const ANNOUNCEMENTS_PER_LEASE = 5;
/** Only a crash, a lost event or a restore leaves an erasure to find. */
const RESUME_ERASURES_EVERY_MS = 10_000;
/** Only a client that was killed leaves a temporary build to find. */
const DROP_EXPIRED_EVERY_MS = 10_000;

@Module({
  imports: [CatalogModule],
  controllers: [
    SiteController,
    PhotoController,
    FeedController,
    BuildController,
    ErasureController,
    OperationsController,
    BackupController,
  ],
  providers: [
    provideFrom(SETTINGS, [], () => readConfig(INGESTION_SETTINGS)),
    provide(Records, [Store, Catalog]),
    provide(Sites, [Records]),
    provide(PhotoDeleter, [Records, Sites, Sweeps]),
    provide(PhotoImporter, [Records, Sites, PhotoDeleter, Registry]),
    provide(Feed, [PhotoImporter, PhotoDeleter]),

    provide(RunningBuilds, [Records, EventBus, Outbox, LOGGER]),
    provideLoop('builds not announced', [RunningBuilds, CONFIG], (running, { leaseSeconds }) => ({
      pauseMs: (1000 * leaseSeconds) / ANNOUNCEMENTS_PER_LEASE,
      run: () => running.announceWatched(),
    })),
    provide(Builds, [Records, RunningBuilds, TemporaryBuilds]),
    provide(TemporaryBuilds, [Records, Retention, IS_ALONE, LOGGER]),
    provideStage('snapshot', new URL('./snapshot.worker.js', import.meta.url)),
    provideFrom(
      Probe,
      [Catalog, Peers],
      (catalog, peers) => new Probe(catalog, () => peers.to(PlannerServiceDefinition)),
    ),
    provide(ServingVersions, [Records, EventBus, Outbox]),
    provide(Retention, [Records, StageResults, SETTINGS]),
    provide(Publisher, [Records, StageResults, EventBus, RunningBuilds, ServingVersions, Probe, Retention]),

    provide(PhotographerEraser, [
      Records,
      Sites,
      Builds,
      RunningBuilds,
      ServingVersions,
      Retention,
      Sweeps,
      EventBus,
      Outbox,
    ]),
    provide(SiteEraser, [Records, StageResults, Sites, Sweeps, EventBus, Outbox]),
    provide(ErasureRunner, [
      Records,
      Store,
      PhotographerEraser,
      SiteEraser,
      Sweeps,
      IS_ALONE,
      OBSERVER,
      LOGGER,
    ]),
    provide(Erasures, [Records, ErasureRunner]),

    provide(SiteExporter, [Store, Records]),
    provide(SiteRestorer, [Store, Records, Sites, Builds, ServingVersions, StageResults]),

    provide(SiteStatuses, [Records, SETTINGS]),
    provide(DeadLetters, [Records, EventBus, RunningBuilds]),
  ],
  exports: [
    SETTINGS,
    Feed,
    DeadLetters,
    Records,
    Builds,
    RunningBuilds,
    TemporaryBuilds,
    ErasureRunner,
    Erasures,
    SiteStatuses,
  ],
})
export class IngestionModule {}

/** A server looks after every site. The host of one command does only what that command asks for. */
@Module({
  imports: [IngestionModule],
  providers: [
    provideLoop('builds not taken up', [RunningBuilds, CONFIG], (running, { leaseSeconds }) => ({
      pauseMs: 1000 * leaseSeconds,
      run: () => running.watchAll(),
    })),
    provideLoop('temporary builds not dropped', [TemporaryBuilds], (temporary) => ({
      pauseMs: DROP_EXPIRED_EVERY_MS,
      run: () => temporary.dropExpired(),
    })),
    provide(Rebuilder, [Store, Records, Builds, RunningBuilds, CONFIG, SETTINGS]),
    provideLoop('rebuilds not started', [Rebuilder], (rebuilder) => rebuilder),
    provide(RestoredPhotographers, [Records, Erasures]),
    provideLoop('erasures not resumed', [ErasureRunner, RestoredPhotographers], (runner, restored) => ({
      pauseMs: RESUME_ERASURES_EVERY_MS,
      run: () => runner.resumeAll().then(() => restored.eraseAgain()),
    })),
    provide(SiteMetrics, [Records, SiteStatuses, SETTINGS, LOGGER, Registry]),

    provide(EventRelay, [Store, Outbox, EventBus, CONFIG, Registry]),
    provideLoop('public events not sent', [EventRelay], (relay) => relay),
    provideLoop('public events not collected', [Outbox, Records], (outbox, { sites, builds }) => ({
      pauseMs: OUTBOX_SWEEP_MS,
      run: () => outbox.sweep(sites).then(() => outbox.sweep(builds)),
    })),
    provide(IntakeConsumer, [EventBus, Feed, DeadLetters, Admission, CONFIG, LOGGER, Registry]),
  ],
})
export class IngestionServerModule {}
