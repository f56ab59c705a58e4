import { IngestionModule } from '@forage/ingestion-service';
import { PlannerModule } from '@forage/planner-service';
import { PLATFORM_SETTINGS, type PlatformConfig, readConfig } from '@forage/platform';
import { type Host, startHost } from '@forage/platform/host';

const SERVICES = [IngestionModule, PlannerModule];

/** Every service in this process, on one data folder. */
export function startEmbeddedHost({ resident, ...overrides }: Partial<PlatformConfig>): Promise<Host> {
  return startHost(SERVICES, { ...readConfig(PLATFORM_SETTINGS, overrides), resident: resident ?? false });
}
