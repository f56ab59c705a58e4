import { Catalog, readConfig } from '@forage/platform';
import { Peers, provide, provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { Profiles } from './profiles.ts';
import { ProfilingController } from './profiling.controller.ts';
import { PROFILING_SETTINGS } from './settings.ts';
import { Visitors } from './taste/visitors.ts';

const SETTINGS = Symbol('profiling settings');

@Module({
  controllers: [ProfilingController],
  providers: [
    { provide: SETTINGS, useFactory: () => readConfig(PROFILING_SETTINGS) },
    provide(Visitors, [Catalog, Peers, SETTINGS]),
    provide(Profiles, [Catalog, Visitors, SETTINGS]),
    provideStage('topics', new URL('./topics.worker.js', import.meta.url)),
  ],
})
export class ProfilingModule {}
