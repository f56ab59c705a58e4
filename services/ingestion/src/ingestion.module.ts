import { Catalog, EventBus } from '@forage/platform';
import { CONFIG, LOGGER, provide, provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { BuildController } from './builds/build.controller.ts';
import { Builds } from './builds/builds.ts';
import { Publisher } from './builds/publisher.ts';
import { RunningBuilds } from './builds/running-builds.ts';
import { PhotoImporter } from './photos/photo-importer.ts';
import { PhotoController } from './photos/photo.controller.ts';
import { SiteController } from './sites/site.controller.ts';
import { Sites } from './sites/sites.ts';

@Module({
  controllers: [SiteController, PhotoController, BuildController],
  providers: [
    provide(Sites, [Catalog]),
    provide(PhotoImporter, [Catalog, Sites, Registry]),
    provide(RunningBuilds, [Catalog, EventBus, CONFIG, LOGGER]),
    provide(Builds, [Catalog, RunningBuilds]),
    provide(Publisher, [Catalog, EventBus, RunningBuilds, LOGGER]),
    provideStage('snapshot', new URL('./snapshot.worker.js', import.meta.url)),
  ],
})
export class IngestionModule {}
