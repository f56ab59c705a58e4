import { ClusteringModule } from '@forage/clustering-service';
import { GainModule } from '@forage/gain-service';
import { IngestionModule } from '@forage/ingestion-service';
import { InsightsModule } from '@forage/insights-service';
import { PlannerModule } from '@forage/planner-service';
import { PLATFORM_SETTINGS, type PlatformConfig, readConfig } from '@forage/platform';
import { type Host, startHost } from '@forage/platform/host';
import { ProfilingModule } from '@forage/profiling-service';
import { VisionModule } from '@forage/vision-service';

const SERVICES = [
  IngestionModule,
  VisionModule,
  ClusteringModule,
  GainModule,
  ProfilingModule,
  InsightsModule,
  PlannerModule,
];

/** Every service in this process, on one data folder. */
export function startEmbeddedHost({ resident, ...overrides }: Partial<PlatformConfig>): Promise<Host> {
  return startHost(SERVICES, { ...readConfig(PLATFORM_SETTINGS, overrides), resident: resident ?? false });
}
