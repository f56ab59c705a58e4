import { Catalog, Outbox, OUTBOX_SWEEP_MS, Sweeps } from '@forage/catalog';
import { CatalogModule } from '@forage/catalog/host';
import { EventBus, Store } from '@forage/platform';
import { CONFIG, LOGGER, Peers, provide, provideLoop } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { GroundController } from './drawing/ground.controller.ts';
import { Grounds } from './drawing/grounds.ts';
import { FileStore } from './file-store.ts';
import { GuideController } from './guides/guide.controller.ts';
import { Guides } from './guides/guides.ts';
import { PlaceRestoreController } from './guides/place-restore.controller.ts';
import { MapController } from './maps/map.controller.ts';
import { Uploads } from './maps/uploads.ts';
import { PlacesController } from './preparation/places.controller.ts';
import { Preparations } from './preparation/preparations.ts';
import { SiteSights } from './preparation/site-sights.ts';
import { SightController } from './sights/api/sight.controller.ts';
import { Workers } from './workers.ts';

const CATCH_UP_MS = 30_000;

@Module({
  imports: [CatalogModule],
  controllers: [
    PlaceRestoreController,
    GuideController,
    MapController,
    GroundController,
    PlacesController,
    SightController,
  ],
  providers: [
    provide(Workers, [CONFIG]),
    provide(FileStore, [Store]),
    provide(Uploads, [Store]),
    provide(Preparations, [Catalog, Workers, LOGGER, Registry]),
    provide(SiteSights, [Catalog, Preparations]),
    provide(Guides, [
      Store,
      Catalog,
      FileStore,
      Uploads,
      Preparations,
      SiteSights,
      Workers,
      Sweeps,
      EventBus,
      Outbox,
      Peers,
      LOGGER,
    ]),
    provide(Grounds, [Catalog, Workers]),
  ],
  exports: [Preparations, Guides],
})
export class PlacesModule {}

/** A server prepares every serving version before anybody asks for it. */
@Module({
  imports: [PlacesModule],
  providers: [
    provideLoop('sites not prepared', [Preparations], (preparations) => ({
      pauseMs: CATCH_UP_MS,
      run: async () => preparations.catchUp(),
    })),
    provideLoop('public events not collected', [Guides], (guides) => ({
      pauseMs: OUTBOX_SWEEP_MS,
      run: () => guides.sweepOutboxes(),
    })),
  ],
})
export class PlacesServerModule {}
