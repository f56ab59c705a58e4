import { Catalog, EventBus, readConfig } from '@forage/platform';
import { CONFIG, LOGGER, provide } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { PlannerController } from './planner.controller.ts';
import { PLANNER_SETTINGS } from './settings.ts';
import { ModelCache } from './sites/model-cache.ts';
import { SiteDirectory } from './sites/site-directory.ts';

const SETTINGS = Symbol('planner settings');

@Module({
  controllers: [PlannerController],
  providers: [
    { provide: SETTINGS, useFactory: () => readConfig(PLANNER_SETTINGS) },
    provide(ModelCache, [Catalog, SETTINGS, Registry]),
    provide(SiteDirectory, [Catalog, ModelCache, EventBus, CONFIG, SETTINGS, LOGGER]),
  ],
})
export class PlannerModule {}
