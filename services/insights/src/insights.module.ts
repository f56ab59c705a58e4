import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';

@Module({ providers: [provideStage('character', new URL('./character.worker.js', import.meta.url))] })
export class InsightsModule {}
