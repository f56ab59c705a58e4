import { Catalog } from '@forage/catalog';
import { CatalogModule, provideStage } from '@forage/catalog/host';
import { readConfig } from '@forage/platform';
import { Peers, provide, provideFrom, token } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Comparisons } from './comparisons.ts';
import { InsightsController } from './insights.controller.ts';
import { Insights } from './insights.ts';
import { Reports } from './reports.ts';
import { INSIGHTS_SETTINGS, type InsightsSettings } from './settings.ts';
import { Versions } from './versions.ts';

const SETTINGS = token<InsightsSettings>('insights settings');

@Module({
  imports: [CatalogModule],
  controllers: [InsightsController],
  providers: [
    provideFrom(SETTINGS, [], () => readConfig(INSIGHTS_SETTINGS)),
    provide(Versions, [Catalog, SETTINGS]),
    provide(Insights, [Catalog, Versions]),
    provide(Comparisons, [Versions, Peers]),
    provide(Reports, [Insights, Comparisons, Peers]),
    provideStage('character', new URL('./character.worker.js', import.meta.url)),
  ],
})
export class InsightsModule {}
