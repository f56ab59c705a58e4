import { Catalog, StageResults, Sweeps } from '@forage/catalog';
import { CatalogModule, provideStage } from '@forage/catalog/host';
import { EventBus, Store } from '@forage/platform';
import { CONFIG, LOGGER, OBSERVER, provide, provideFrom, token } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Registry } from 'prom-client';
import { Recognizer } from './concepts/recognizer.ts';
import { FeaturedPhotos } from './featured-photos.ts';
import { ActiveModel } from './images/active-model.ts';
import { Embedder } from './images/embedder.ts';
import { ImageGate } from './images/image-gate.ts';
import { ImageMetrics } from './images/image-metrics.ts';
import { ImageRestoreController } from './images/image-restore.controller.ts';
import { ImageStore } from './images/image-store.ts';
import { ImageSweeper } from './images/image-sweeper.ts';
import { ImageUploads } from './images/image-uploads.ts';
import { SiteImages } from './images/site-images.ts';
import { PixelWorkers } from './pixels/pixel-workers.ts';
import { readVisionSettings, type VisionSettings } from './settings.ts';
import { TextModel } from './text/text-model.ts';
import { VisionController } from './vision.controller.ts';
import { WordLookup } from './words/word-lookup.ts';
import { WordsGate } from './words/words-gate.ts';

const SETTINGS = token<VisionSettings>('vision settings');

@Module({
  imports: [CatalogModule],
  controllers: [VisionController, ImageRestoreController],
  providers: [
    provideFrom(SETTINGS, [], () => readVisionSettings()),
    provideFrom(
      PixelWorkers,
      [SETTINGS],
      ({ visionWorkers }) => new PixelWorkers(new URL('./pixels.worker.js', import.meta.url), visionWorkers),
    ),
    provide(ImageMetrics, [Registry]),
    provide(ImageStore, [Store]),
    provide(ActiveModel, [SETTINGS, PixelWorkers, OBSERVER, LOGGER]),
    provide(Recognizer, [SETTINGS, PixelWorkers, OBSERVER, LOGGER]),
    provide(Embedder, [ImageStore, ActiveModel, Recognizer, EventBus, SETTINGS, ImageMetrics, LOGGER]),
    provide(ImageSweeper, [Catalog, ImageStore, Sweeps]),
    provide(ImageUploads, [Catalog, ImageStore, PixelWorkers, ImageSweeper, ImageMetrics]),
    provide(FeaturedPhotos, [Catalog]),
    provide(SiteImages, [Catalog, ImageStore, ActiveModel]),
    provide(WordLookup, [Catalog, ImageStore, ActiveModel, Recognizer, Embedder]),
    provide(ImageGate, [
      Catalog,
      StageResults,
      ImageStore,
      ActiveModel,
      Recognizer,
      Embedder,
      CONFIG,
      LOGGER,
    ]),
    provide(TextModel, [SETTINGS, OBSERVER, LOGGER]),
    provide(WordsGate, [Catalog, ImageGate, TextModel]),
    provideStage('words', new URL('./words.worker.js', import.meta.url), WordsGate),
  ],
  exports: [ImageUploads, Embedder],
})
export class VisionModule {}

/** A server embeds images as they arrive. The host of one command would be gone first, and leaves it to the build. */
@Module({
  imports: [VisionModule],
  providers: [
    provideFrom(token<void>('embedding on upload'), [ImageUploads, Embedder], (uploads, embedder) => {
      uploads.onStored = (imageIds) => embedder.announce(imageIds);
    }),
  ],
})
export class VisionServerModule {}
