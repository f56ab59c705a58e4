import {
  type ApiDefinition,
  BuildServiceDefinition,
  ForageError,
  GroundServiceDefinition,
  GuideServiceDefinition,
  InsightsServiceDefinition,
  type MethodDefinition,
  methodPath,
  PlannerServiceDefinition,
  SightServiceDefinition,
  SiteServiceDefinition,
  VisionServiceDefinition,
} from '@forage/api';
import type { ApiClient, CallOptions } from '@forage/api/client';
import { parseJson, toJson } from '@forage/api/json';
import { authorization } from './token.ts';

export const forage = {
  builds: clientOf(BuildServiceDefinition),
  ground: clientOf(GroundServiceDefinition),
  guides: clientOf(GuideServiceDefinition),
  insights: clientOf(InsightsServiceDefinition),
  planner: clientOf(PlannerServiceDefinition),
  sights: clientOf(SightServiceDefinition),
  sites: clientOf(SiteServiceDefinition),
  vision: clientOf(VisionServiceDefinition),
};

function clientOf<Api extends ApiDefinition>(api: Api): ApiClient<Api> {
  const methods = Object.entries(api.methods).map(([name, method]) => [
    name,
    (request: object, { signal }: CallOptions = {}) => call(api, method, request, signal),
  ]);
  return Object.fromEntries(methods) as ApiClient<Api>;
}

async function call(
  api: ApiDefinition,
  { name, requestType, responseType }: MethodDefinition,
  request: object,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  // Relative, so that a proxy may put Forage under any path.
  const response = await fetch(`.${methodPath(api, name)}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...authorization() },
    body: JSON.stringify(toJson(requestType, requestType.create(request))),
    signal,
  }).catch(unreachable);
  if (response.ok) return parseJson(responseType, await response.text().catch(unreachable));
  const { error } = (await response.json().catch(unreachable)) as {
    error?: ReturnType<ForageError['toJSON']>;
  };
  if (!error) unreachable();
  throw new ForageError(error.status, error.reason, error.message, error.field);
}

function unreachable(): never {
  const message = 'Forage does not answer; check your connection, and that the server is running.';
  throw new ForageError('UNAVAILABLE', 'SERVER_UNREACHABLE', message);
}
