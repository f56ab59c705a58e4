import type { HostOptions } from '@forage/platform/host';

type Module = HostOptions['modules'][number];

/** A service's module, and then the one with its work in the background, which only a server loads. */
type Service = () => Promise<[Module, Module?]>;

/** Each is loaded only by a process that runs it. */
const SERVICES = {
  ingestion: () =>
    import('@forage/ingestion-service').then((code) => [code.IngestionModule, code.IngestionServerModule]),
  vision: () => import('@forage/vision-service').then((code) => [code.VisionModule, code.VisionServerModule]),
  clustering: () => import('@forage/clustering-service').then((code) => [code.ClusteringModule]),
  gain: () => import('@forage/gain-service').then((code) => [code.GainModule]),
  profiling: () => import('@forage/profiling-service').then((code) => [code.ProfilingModule]),
  insights: () => import('@forage/insights-service').then((code) => [code.InsightsModule]),
  places: () => import('@forage/places-service').then((code) => [code.PlacesModule, code.PlacesServerModule]),
  planner: () =>
    import('@forage/planner-service').then((code) => [code.PlannerModule, code.PlannerServerModule]),
} satisfies Record<string, Service>;

/** The map page and the HTTP form of the API. Only a server loads it. */
export const loadHttp = (): Promise<typeof import('@forage/gateway-service/http')> =>
  import('@forage/gateway-service/http');

/** What one process can be. */
export const ROLES = {
  all: Object.values<Service>(SERVICES),
  ...(Object.fromEntries(Object.entries(SERVICES).map(([role, load]) => [role, [load]])) as Record<
    keyof typeof SERVICES,
    Service[]
  >),
  gateway: [() => import('@forage/gateway-service/proxy').then((code) => [code.ProxyModule])],
} satisfies Record<string, Service[]>;

export type Role = keyof typeof ROLES;

export async function serverModules(role: Role): Promise<Module[]> {
  const services = await Promise.all(ROLES[role].map((load: Service) => load()));
  return services.flat().filter((module) => module !== undefined);
}

export function commandModules(): Promise<Module[]> {
  return Promise.all(ROLES.all.map(async (load) => (await load())[0]));
}
