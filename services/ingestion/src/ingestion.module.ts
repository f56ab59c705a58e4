import { PlannerServiceDefinition } from '@forage/api';
import { Catalog, EventBus, readConfig, Sweeps } from '@forage/platform';
import { CONFIG, LOGGER, Peers, provide, provideStage, SURROUNDINGS } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { BuildController } from './builds/build.controller.ts';
import { Builds } from './builds/builds.ts';
import { Probe } from './builds/probe.ts';
import { Publisher } from './builds/publisher.ts';
import { Rebuilder } from './builds/rebuilder.ts';
import { Retention } from './builds/retention.ts';
import { RunningBuilds } from './builds/running-builds.ts';
import { ServingVersions } from './builds/serving-versions.ts';
import { Turn } from './builds/turn.ts';
import { ErasureRecords } from './erasure/erasure-records.ts';
import { ErasureRunner } from './erasure/erasure-runner.ts';
import { ErasureController } from './erasure/erasure.controller.ts';
import { Erasures } from './erasure/erasures.ts';
import { PhotographerEraser } from './erasure/photographer-eraser.ts';
import { SiteEraser } from './erasure/site-eraser.ts';
import { FeedController } from './feed/feed.controller.ts';
import { Feed } from './feed/feed.ts';
import { DeadLetters } from './operations/dead-letters.ts';
import { OperationsController } from './operations/operations.controller.ts';
import { SiteMetrics } from './operations/site-metrics.ts';
import { SiteStatuses } from './operations/site-statuses.ts';
import { PhotoImporter } from './photos/photo-importer.ts';
import { PhotoController } from './photos/photo.controller.ts';
import { INGESTION_SETTINGS } from './settings.ts';
import { SiteController } from './sites/site.controller.ts';
import { Sites } from './sites/sites.ts';

const SETTINGS = Symbol('ingestion settings');

@Module({
  controllers: [
    SiteController,
    PhotoController,
    FeedController,
    BuildController,
    ErasureController,
    OperationsController,
  ],
  providers: [
    { provide: SETTINGS, useFactory: () => readConfig(INGESTION_SETTINGS) },
    provide(Sites, [Catalog, ErasureRecords]),
    provide(PhotoImporter, [Catalog, Sites, Registry]),
    provide(Feed, [Catalog, Sites, PhotoImporter, Sweeps]),

    provide(RunningBuilds, [Catalog, EventBus, CONFIG, LOGGER]),
    provide(Builds, [Catalog, RunningBuilds]),
    provideStage('snapshot', new URL('./snapshot.worker.js', import.meta.url)),
    {
      provide: Probe,
      inject: [Catalog, Peers],
      useFactory: (catalog: Catalog, peers: Peers) =>
        new Probe(catalog, () => peers.to(PlannerServiceDefinition)),
    },
    provide(ServingVersions, [Catalog, EventBus]),
    provide(Retention, [Catalog, SETTINGS]),
    provide(Publisher, [Catalog, EventBus, RunningBuilds, ServingVersions, Probe, Retention]),
    provide(Turn, [Catalog, CONFIG]),
    provide(Rebuilder, [Catalog, Builds, RunningBuilds, Turn, CONFIG, SETTINGS, LOGGER]),

    provide(ErasureRecords, [Catalog]),
    provide(PhotographerEraser, [
      Catalog,
      ErasureRecords,
      Builds,
      RunningBuilds,
      ServingVersions,
      Retention,
      Sweeps,
      EventBus,
    ]),
    provide(SiteEraser, [Catalog, ErasureRecords, Sites, Sweeps, EventBus]),
    provide(ErasureRunner, [
      ErasureRecords,
      PhotographerEraser,
      SiteEraser,
      Sweeps,
      SURROUNDINGS,
      CONFIG,
      LOGGER,
    ]),
    provide(Erasures, [Catalog, ErasureRecords, ErasureRunner]),

    provide(SiteStatuses, [Catalog, SETTINGS]),
    provide(DeadLetters, [Catalog, EventBus, RunningBuilds]),
    provide(SiteMetrics, [Catalog, SiteStatuses, DeadLetters, SETTINGS, LOGGER, Registry]),
  ],
})
export class IngestionModule {}
