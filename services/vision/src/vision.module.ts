import { Catalog, EventBus, Store, Sweeps } from '@forage/platform';
import { CONFIG, LOGGER, provide, provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { ActiveModel } from './images/active-model.ts';
import { Embedder } from './images/embedder.ts';
import { ImageGate } from './images/image-gate.ts';
import { ImageMetrics } from './images/image-metrics.ts';
import { ImageStore } from './images/image-store.ts';
import { ImageSweeper } from './images/image-sweeper.ts';
import { ImageUploads } from './images/image-uploads.ts';
import { SiteImages } from './images/site-images.ts';
import { PixelWorkers } from './pixels/pixel-workers.ts';
import { readVisionSettings, type VisionSettings } from './settings.ts';
import { VisionController } from './vision.controller.ts';
import { WordLookup } from './words/word-lookup.ts';

const SETTINGS = Symbol('vision settings');

@Module({
  controllers: [VisionController],
  providers: [
    { provide: SETTINGS, useFactory: () => readVisionSettings() },
    {
      provide: PixelWorkers,
      inject: [SETTINGS],
      useFactory: ({ visionWorkers }: VisionSettings) =>
        new PixelWorkers(new URL('./pixels.worker.js', import.meta.url), visionWorkers),
    },
    provide(ImageMetrics, [Registry]),
    provide(ImageStore, [Store]),
    provide(ActiveModel, [SETTINGS, PixelWorkers, CONFIG, LOGGER]),
    provide(Embedder, [ImageStore, ActiveModel, EventBus, SETTINGS, ImageMetrics, LOGGER]),
    provide(ImageSweeper, [Catalog, ImageStore, Sweeps]),
    provide(ImageUploads, [Catalog, ImageStore, PixelWorkers, Embedder, ImageSweeper, ImageMetrics, CONFIG]),
    provide(SiteImages, [Catalog, ImageStore, ActiveModel]),
    provide(WordLookup, [Catalog, ImageStore, ActiveModel, Embedder]),
    provide(ImageGate, [Catalog, ImageStore, ActiveModel, Embedder, CONFIG, LOGGER]),
    provideStage('words', new URL('./words.worker.js', import.meta.url), ImageGate),
  ],
})
export class VisionModule {}
