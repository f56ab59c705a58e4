// The memory that a server adds while it reads one request, for the costliest shapes. Linux only.
// Each shape is sent at the largest size that is accepted, to a fresh process. Then come two that are refused.
import {
  type ApiDefinition,
  encode,
  ForageError,
  GuideServiceDefinition,
  MAX_READING_BYTES,
  MAX_REQUEST_BYTES,
  methodPath,
  PhotoServiceDefinition,
  PlannerServiceDefinition,
  VisionServiceDefinition,
} from '@forage/api';
import { checkDecodedSize } from '../../libs/platform/src/host/decoded-size.ts';
import { checkParsedSize } from '../../services/gateway/src/http/json-request.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';

const TARGET_MEGABYTES = 150;
const SAMPLE_COUNT = 10_000;
const DATA = scratchFolder();

type Method = [api: ApiDefinition, name: string];
const IMPORT: Method = [PhotoServiceDefinition, 'importPhotos'];
const PLAN: Method = [PlannerServiceDefinition, 'planWalk'];
const SOLVE: Method = [PlannerServiceDefinition, 'solveRoute'];
const SET_WAYS: Method = [GuideServiceDefinition, 'setWays'];
const UPLOAD: Method = [VisionServiceDefinition, 'uploadImages'];

const many = <Item>(count: number, item: Item): Item[] => Array.from({ length: count }, () => item);
const POINT = { latitude: 43.722_839, longitude: 10.401_689 };

/** They name no site, so a handler stops at once. */
const SHAPES: [title: string, Method, request: (count: number) => object][] = [
  ['empty photos', IMPORT, (count) => ({ photos: many(count, {}) })],
  ['photos of one tag', IMPORT, (count) => ({ photos: many(count, { tags: ['ab'], machineTags: [{}] }) })],
  [
    'short texts',
    PLAN,
    (count) => ({ seenSpotIds: Array.from({ length: count }, (_, index) => index.toString(36).padStart(5)) }),
  ],
  ['letters of one text', PLAN, (count) => ({ userId: 'a'.repeat(count) })],
  ['letters of one wide text', PLAN, (count) => ({ userId: `€${'a'.repeat(count)}` })],
  ['empty images', PLAN, (count) => ({ images: many(count, Buffer.of()) })],
  ['bytes of one image', UPLOAD, (count) => ({ images: [{ content: Buffer.alloc(count, 1) }] })],
  ['travel times', SOLVE, (count) => ({ travelSeconds: many(count, 123.5) })],
  ['ways of ten points', SET_WAYS, (count) => ({ ways: { ways: many(count, { points: many(10, POINT) }) } })],
];

function toJsonText(request: object): string {
  return JSON.stringify(request, function (this: Record<string, unknown>, key, value: unknown) {
    return Buffer.isBuffer(this[key]) ? this[key].toString('base64') : value;
  });
}

async function measure(title: string, [api, name]: Method, body: string | Uint8Array): Promise<void> {
  const server = await startServer(DATA);
  // An empty call first, so that the threads which a service starts on demand are not counted.
  await server.connection
    .to(api)
    [name]({})
    .catch(() => {});
  const before = server.usage().peakMegabytes;
  const outcome =
    typeof body === 'string'
      ? await fetch(new URL(methodPath(api, api.methods[name].name), server.mapUrl), { method: 'POST', body })
          .then((response) => response.json() as Promise<{ error: ForageError }>)
          .then(({ error }) => error.reason)
      : await server.connection
          .sender(api)(name, body, {})
          .then(
            () => 'OK',
            (error: ForageError) => error.reason,
          );
  const added = server.usage().peakMegabytes - before;
  await server.stop();
  const sent = `${(body.length / 2 ** 20).toFixed(1)} MB by ${typeof body === 'string' ? 'HTTP' : 'gRPC'}`;
  console.log(`${title.padEnd(40)}${sent.padStart(16)}  adds ${added.toFixed(0).padStart(3)} MB  ${outcome}`);
  if (added > TARGET_MEGABYTES) process.exitCode = 1;
}

for (const [title, method, request] of SHAPES.filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const { requestType } = method[0].methods[method[1]];
  const toBytes = (count: number): Buffer => encode(requestType, requestType.create(request(count)));
  const toText = (count: number): string => toJsonText(request(count));
  const decodedShare = checkDecodedSize(requestType, toBytes(SAMPLE_COUNT)) / MAX_READING_BYTES;
  const parsedShare = checkParsedSize(requestType, toText(SAMPLE_COUNT)) / MAX_READING_BYTES;
  for (const [toBody, share] of [
    [toBytes, decodedShare],
    [toText, Math.max(decodedShare, parsedShare)],
  ] as const) {
    const count = Math.floor(
      (0.99 * SAMPLE_COUNT) / Math.max(share, toBody(SAMPLE_COUNT).length / MAX_REQUEST_BYTES),
    );
    await measure(`${count.toLocaleString('en')} ${title}`, method, toBody(count));
  }
}

const { requestType } = PhotoServiceDefinition.methods.importPhotos;
const emptyPhoto = encode(requestType, requestType.create({ photos: [{}] }));
await measure('15,000,000 empty photos', IMPORT, Buffer.alloc(15e6 * emptyPhoto.length, emptyPhoto));
await measure('30,000,000 opening brackets', PLAN, '['.repeat(30e6));
