import { CatalogModule, provideStage } from '@forage/catalog/host';
import { Module } from '@nestjs/common';

@Module({
  imports: [CatalogModule],
  providers: [provideStage('spots', new URL('./spots.worker.js', import.meta.url))],
})
export class ClusteringModule {}
