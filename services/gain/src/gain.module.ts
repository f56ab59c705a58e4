import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';
import { TripController } from './trip.controller.ts';

@Module({
  controllers: [TripController],
  providers: [provideStage('gain', new URL('./gain.worker.js', import.meta.url))],
})
export class GainModule {}
