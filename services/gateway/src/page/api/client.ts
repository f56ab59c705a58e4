import {
  type ApiDefinition,
  BuildServiceDefinition,
  ForageError,
  GroundServiceDefinition,
  GuideServiceDefinition,
  InsightsServiceDefinition,
  MapServiceDefinition,
  type MethodDefinition,
  methodPath,
  PlannerServiceDefinition,
  SightServiceDefinition,
  SiteServiceDefinition,
  VisionServiceDefinition,
} from '@forage/api';
import type { ApiClient, CallOptions } from '@forage/api/client';
import { parseJson, toJson } from '@forage/api/json';
import { keeping } from '../offline/kept-answers.ts';
import { reportOffline } from './connection.ts';
import { isUnreachable, unreachable } from './errors.ts';
import { authorization } from './token.ts';

/** The page makes this call every few seconds, so it tells whether Forage can be reached. */
const HEARTBEAT = 'ListSites';

export const forage = {
  builds: clientOf(BuildServiceDefinition),
  ground: clientOf(GroundServiceDefinition),
  guides: clientOf(GuideServiceDefinition),
  insights: clientOf(InsightsServiceDefinition),
  maps: clientOf(MapServiceDefinition),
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
  const body = JSON.stringify(toJson(requestType, requestType.create(request)));
  const answer = post(methodPath(api, name), body, signal);
  if (name === HEARTBEAT) {
    answer.then(
      () => reportOffline(false),
      (error: unknown) => signal?.aborted || reportOffline(isUnreachable(error)),
    );
  }
  return parseJson(responseType, await keeping(name, body, answer));
}

async function post(path: string, body: string, signal: AbortSignal | undefined): Promise<string> {
  // Relative, so that a proxy may put Forage under any path.
  const response = await fetch(`.${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...authorization() },
    body,
    signal,
  }).catch(unreachable);
  if (response.ok) return response.text().catch(unreachable);
  const { error } = (await response.json().catch(unreachable)) as {
    error?: ReturnType<ForageError['toJSON']>;
  };
  if (!error) unreachable();
  throw new ForageError(error.status, error.reason, error.message, error.field);
}
