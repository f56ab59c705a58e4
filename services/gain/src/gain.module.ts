import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';

@Module({ providers: [provideStage('gain', new URL('./gain.worker.js', import.meta.url))] })
export class GainModule {}
