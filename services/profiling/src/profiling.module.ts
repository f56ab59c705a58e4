import { Catalog } from '@forage/catalog';
import { CatalogModule, provideStage } from '@forage/catalog/host';
import { readConfig } from '@forage/platform';
import { LOGGER, Peers, provide, provideFrom, token } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Profiles } from './profiles.ts';
import { ProfilingController } from './profiling.controller.ts';
import { PROFILING_SETTINGS, type ProfilingSettings } from './settings.ts';
import { InterestReader } from './taste/interest-reader.ts';
import { Visitors } from './taste/visitors.ts';

const SETTINGS = token<ProfilingSettings>('profiling settings');

@Module({
  imports: [CatalogModule],
  controllers: [ProfilingController],
  providers: [
    provideFrom(SETTINGS, [], () => readConfig(PROFILING_SETTINGS)),
    provide(InterestReader, [Peers, LOGGER]),
    provide(Visitors, [Catalog, Peers, InterestReader]),
    provide(Profiles, [Catalog, Visitors, SETTINGS]),
    provideStage('topics', new URL('./topics.worker.js', import.meta.url)),
  ],
})
export class ProfilingModule {}
