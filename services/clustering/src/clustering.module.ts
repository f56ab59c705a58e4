import { provideStage } from '@forage/platform/host';
import { Module } from '@nestjs/common';

@Module({ providers: [provideStage('spots', new URL('./spots.worker.js', import.meta.url))] })
export class ClusteringModule {}
