import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';

@Module({ providers: [provideStage('topics', new URL('./topics.worker.js', import.meta.url))] })
export class ProfilingModule {}
