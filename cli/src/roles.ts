import type { HostOptions } from '@forage/platform/host';

type Modules = () => Promise<HostOptions['modules']>;

/** Each is loaded only by a process that runs it. */
const SERVICES = {
  ingestion: async () => [(await import('@forage/ingestion-service')).IngestionModule],
  vision: async () => [(await import('@forage/vision-service')).VisionModule],
  clustering: async () => [(await import('@forage/clustering-service')).ClusteringModule],
  gain: async () => [(await import('@forage/gain-service')).GainModule],
  profiling: async () => [(await import('@forage/profiling-service')).ProfilingModule],
  insights: async () => [(await import('@forage/insights-service')).InsightsModule],
  planner: async () => [(await import('@forage/planner-service')).PlannerModule],
} satisfies Record<string, Modules>;

/** The map page and the HTTP form of the API. Only a server loads it. */
export const loadHttp = (): Promise<typeof import('@forage/gateway-service/http')> =>
  import('@forage/gateway-service/http');

/** What one process can be. */
export const ROLES = {
  all: async () => (await Promise.all(Object.values<Modules>(SERVICES).map((load) => load()))).flat(),
  ...SERVICES,
  gateway: async () => [(await import('@forage/gateway-service/proxy')).ProxyModule],
} satisfies Record<string, Modules>;

export type Role = keyof typeof ROLES;
