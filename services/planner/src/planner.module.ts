import { Catalog, Sweeps } from '@forage/catalog';
import { CatalogModule } from '@forage/catalog/host';
import { EventBus, readConfig, Store } from '@forage/platform';
import { LOGGER, Peers, provide, provideFrom, provideLoop, token } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { GroundController } from './ground/ground.controller.ts';
import { Grounds } from './ground/grounds.ts';
import { GuideStore } from './guides/guide-store.ts';
import { GuideController } from './guides/guide.controller.ts';
import { PlannerMetrics } from './planner-metrics.ts';
import { PlannerController, SETTINGS } from './planner.controller.ts';
import { RouteSolver } from './routes/route-solver.ts';
import { PLANNER_SETTINGS } from './settings.ts';
import { ModelCache } from './sites/model-cache.ts';
import { SiteDirectory } from './sites/site-directory.ts';
import { Tastes } from './tastes/tastes.ts';
import { WalkQueue } from './walks/walk-queue.ts';
import { WarmUp } from './warm-up.ts';

@Module({
  imports: [CatalogModule],
  controllers: [PlannerController, GuideController, GroundController],
  providers: [
    provideFrom(SETTINGS, [], () => readConfig(PLANNER_SETTINGS)),
    provide(GuideStore, [Store, Catalog, Sweeps]),
    provide(Grounds, [Catalog, GuideStore]),
    provide(WalkQueue, [SETTINGS, Registry]),
    provide(Tastes, [Peers, Catalog, LOGGER]),
    provide(PlannerMetrics, [SiteDirectory, Registry]),
    provide(RouteSolver, [SETTINGS]),
    provide(ModelCache, [Catalog, GuideStore, SETTINGS, Registry]),
    provide(SiteDirectory, [Catalog, GuideStore, ModelCache, EventBus, LOGGER]),
  ],
  exports: [SETTINGS, SiteDirectory, Tastes],
})
export class PlannerModule {}

/** A server is ready only once it is warm and knows every site, and then follows them. */
@Module({
  imports: [PlannerModule],
  providers: [
    provide(WarmUp, []),
    provideFrom(
      token<void>('serving planner'),
      [SiteDirectory, Tastes, SETTINGS],
      (directory, tastes, settings) => {
        tastes.waitSeconds = settings.plannerTasteSeconds;
        return directory.refreshAll();
      },
    ),
    provideLoop('sites not refreshed', [SiteDirectory, SETTINGS], (directory, { plannerPollSeconds }) => ({
      pauseMs: 1000 * plannerPollSeconds,
      run: () => directory.refreshAll(),
    })),
  ],
})
export class PlannerServerModule {}
