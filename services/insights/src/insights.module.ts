import { Catalog, readConfig } from '@forage/platform';
import { provide, provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { InsightsController } from './insights.controller.ts';
import { Insights } from './insights.ts';
import { INSIGHTS_SETTINGS } from './settings.ts';

const SETTINGS = Symbol('insights settings');

@Module({
  controllers: [InsightsController],
  providers: [
    { provide: SETTINGS, useFactory: () => readConfig(INSIGHTS_SETTINGS) },
    provide(Insights, [Catalog, SETTINGS]),
    provideStage('character', new URL('./character.worker.js', import.meta.url)),
  ],
})
export class InsightsModule {}
