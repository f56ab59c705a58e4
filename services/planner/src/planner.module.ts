import { Catalog, EventBus, readConfig, Store } from '@forage/platform';
import { CONFIG, LOGGER, Peers, provide } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { GroundController } from './ground/ground.controller.ts';
import { Grounds } from './ground/grounds.ts';
import { GuideStore } from './guides/guide-store.ts';
import { GuideController } from './guides/guide.controller.ts';
import { PlannerMetrics } from './planner-metrics.ts';
import { PlannerController } from './planner.controller.ts';
import { RouteSolver } from './routes/route-solver.ts';
import { PLANNER_SETTINGS, SETTINGS } from './settings.ts';
import { ModelCache } from './sites/model-cache.ts';
import { SiteDirectory } from './sites/site-directory.ts';
import { Tastes } from './tastes/tastes.ts';
import { WalkQueue } from './walks/walk-queue.ts';
import { WarmUp } from './warm-up.ts';

@Module({
  controllers: [PlannerController, GuideController, GroundController],
  providers: [
    { provide: SETTINGS, useFactory: () => readConfig(PLANNER_SETTINGS) },
    provide(GuideStore, [Store]),
    provide(Grounds, [Catalog, GuideStore]),
    provide(WalkQueue, [SETTINGS, Registry]),
    provide(Tastes, [Peers, Catalog, CONFIG, SETTINGS, LOGGER]),
    provide(PlannerMetrics, [SiteDirectory, Registry]),
    provide(WarmUp, [CONFIG]),
    provide(RouteSolver, [SETTINGS]),
    provide(ModelCache, [Catalog, GuideStore, SETTINGS, Registry]),
    provide(SiteDirectory, [Catalog, GuideStore, ModelCache, EventBus, CONFIG, SETTINGS, LOGGER]),
  ],
})
export class PlannerModule {}
