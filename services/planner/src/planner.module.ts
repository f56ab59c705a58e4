import { Catalog } from '@forage/catalog';
import { CatalogModule } from '@forage/catalog/host';
import { EventBus, readConfig } from '@forage/platform';
import { LOGGER, Peers, provide, provideFrom, provideLoop, token } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { PlannerMetrics } from './planner-metrics.ts';
import { PlannerController, SETTINGS } from './planner.controller.ts';
import { RouteSolver } from './routes/route-solver.ts';
import { PLANNER_SETTINGS } from './settings.ts';
import { ModelCache } from './sites/model-cache.ts';
import { SiteCacheController } from './sites/site-cache.controller.ts';
import { SiteDirectory } from './sites/site-directory.ts';
import { Tastes } from './tastes/tastes.ts';
import { WalkQueue } from './walks/walk-queue.ts';
import { WarmUp } from './warm-up.ts';

@Module({
  imports: [CatalogModule],
  controllers: [PlannerController, SiteCacheController],
  providers: [
    provideFrom(SETTINGS, [], () => readConfig(PLANNER_SETTINGS)),
    provide(WalkQueue, [SETTINGS, Registry]),
    provide(Tastes, [Peers, Catalog, LOGGER]),
    provide(PlannerMetrics, [SiteDirectory, Registry]),
    provide(RouteSolver, [SETTINGS]),
    provide(ModelCache, [Catalog, Peers, SETTINGS, Registry]),
    provide(SiteDirectory, [Catalog, ModelCache, EventBus, LOGGER]),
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
        directory.loadsChangedMaps = true;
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
