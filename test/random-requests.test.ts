import { inspect } from 'node:util';
import { methodPath, PlannerServiceDefinition, ROUTES } from '@forage/api';
import { Random, seedFrom } from '@forage/random';
import { Client, credentials, status } from '@grpc/grpc-js';
import { afterAll, expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { randomRequest } from './support/random-requests.ts';
import { buildSite, plantSite, smallSite } from './support/simulated.ts';

const REQUESTS_PER_METHOD = Number(process.env.RANDOM_REQUESTS ?? 40);
/** These change what the others would find, so they come last. Each erasure also takes seconds. */
const LAST = ['UpdateSite', 'CreateBuild', 'ErasePhotographer', 'DeleteSite'];

const server = await serveForage();
const client = new Client(server.address, credentials.createInsecure());
afterAll(() => client.close());

const site = smallSite({ machineTags: true });
await plantSite(server.connection, 'park', site);
await buildSite(server.connection, 'park');
const [{ spotId }] = (await server.connection.to(PlannerServiceDefinition).listSpots({ siteId: 'park' }))
  .spots;
const [{ photoId, userId }] = site.photos();
const sensible = {
  siteId: 'park',
  spotId,
  photoId,
  userId,
  start: site.center,
  location: site.center,
  duration: { seconds: 3600n },
  places: [{}, { prize: 1 }],
  travelSeconds: [0, 1, 1, 0],
  budgetSeconds: 10,
  searchDuration: { nanos: 1e6 },
};

const methods = ROUTES.flatMap(({ api }) =>
  Object.values(api.methods).map(({ name, requestType }) => ({
    name,
    path: methodPath(api, name),
    typeName: requestType.$type,
  })),
).toSorted((a, b) => LAST.indexOf(a.name) - LAST.indexOf(b.name));

test.each(methods)('no random request crashes $name', async ({ name, path, typeName }) => {
  const random = new Random(seedFrom(name));
  const same = (bytes: Buffer) => bytes;
  const faults: string[] = [];
  for (let count = LAST.includes(name) ? 6 : REQUESTS_PER_METHOD; count > 0; count--) {
    const { request, bytes } = randomRequest(typeName, random, sensible);
    const code = await new Promise<status>((resolve) =>
      client.makeUnaryRequest(path, same, same, bytes, { deadline: Date.now() + 3000 }, (error) =>
        resolve(error?.code ?? status.OK),
      ),
    );
    if (![status.INTERNAL, status.UNKNOWN, status.UNAVAILABLE].includes(code)) continue;
    faults.push(
      `${status[code]} ${inspect(request, { depth: 5, maxStringLength: 30, breakLength: Infinity })}`,
    );
  }
  expect(faults).toEqual([]);
});
