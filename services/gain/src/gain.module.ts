import { CatalogModule, provideStage } from '@forage/catalog/host';
import { Module } from '@nestjs/common';
import { TripController } from './trip.controller.ts';

@Module({
  imports: [CatalogModule],
  controllers: [TripController],
  providers: [provideStage('gain', new URL('./gain.worker.js', import.meta.url))],
})
export class GainModule {}
