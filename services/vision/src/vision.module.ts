import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';

@Module({ providers: [provideStage('words', new URL('./words.worker.js', import.meta.url))] })
export class VisionModule {}
