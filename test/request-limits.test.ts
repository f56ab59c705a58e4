// Every list of every request, found from the descriptors, is filled with empty items.
import { type DescField, type DescMessage, ScalarType } from '@bufbuild/protobuf';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { MAX_PHOTOS_PER_IMPORT, methodPath, PhotoServiceDefinition, ROUTES } from '@forage/api';
import { schemaOf } from '@forage/api/json';
import { expect, test } from 'vitest';
import { serveForage } from './support/forage.ts';
import { smallSite } from './support/simulated.ts';

const ITEM_COUNT = 4_000_000;

// Decoding any of these requests would end a server with so little memory.
const env = { NODE_OPTIONS: '--max-old-space-size=150' };
const server = await serveForage({ env });
const addresses = ROUTES.map(({ role }) => [`FORAGE_${role.toUpperCase()}_ADDRESS`, server.address]);
const gateway = await serveForage({
  args: ['--role', 'gateway'],
  env: { ...env, ...Object.fromEntries(addresses) },
});

const pathsToLists = (schema: DescMessage): DescField[][] =>
  schema.fields.flatMap((field) => [
    ...(field.fieldKind === 'list' ? [[field]] : []),
    ...(field.message ? pathsToLists(field.message).map((path) => [field, ...path]) : []),
  ]);

function floodBytes([field, ...rest]: DescField[]): Uint8Array {
  const delimited = (bytes: Uint8Array) =>
    new BinaryWriter().tag(field.number, WireType.LengthDelimited).bytes(bytes).finish();
  if (rest.length > 0) return delimited(floodBytes(rest));
  if (isNumeric(field))
    return delimited(Buffer.alloc(ITEM_COUNT * (field.scalar === ScalarType.DOUBLE ? 8 : 4)));
  const item = delimited(Buffer.of());
  return Buffer.alloc(ITEM_COUNT * item.length, item);
}

function floodJson([field, ...rest]: DescField[]): string {
  const item = field.message ? '{}' : isNumeric(field) ? '0' : '""';
  const value = rest.length > 0 ? floodJson(rest) : `${item},`.repeat(ITEM_COUNT) + item;
  return `{"${field.name}":${field.fieldKind === 'list' ? `[${value}]` : value}}`;
}

const isNumeric = ({ message, scalar }: DescField) =>
  !message && scalar !== ScalarType.STRING && scalar !== ScalarType.BYTES;

async function post({ mapUrl }, path: string, body: string) {
  const response = await fetch(new URL(path, mapUrl), { method: 'POST', body });
  return { status: response.status, ...(await response.json()) };
}

const methods = ROUTES.flatMap(({ api }) =>
  Object.entries(api.methods).map(([name, method]) => ({
    api,
    name,
    path: methodPath(api, method.name),
    lists: pathsToLists(schemaOf(method.requestType)),
  })),
);

test.each(methods.filter(({ lists }) => lists.length > 0))(
  '$name refuses millions of items',
  async ({ api, name, path, lists }) => {
    for (const [index, list] of lists.entries()) {
      const target = index % 2 ? server : gateway;
      await expect(target.connection.sender(api)(name, floodBytes(list), {})).rejects.toMatchObject({
        code: 'RESOURCE_EXHAUSTED',
        reason: 'REQUEST_TOO_LARGE',
        field: list.at(-1)!.name,
      });
    }
    expect(await post(server, path, floodJson(lists.at(-1)!))).toMatchObject({
      status: 413,
      error: { reason: 'REQUEST_TOO_LARGE' },
    });
  },
);

test('every method refuses deep nesting', async () => {
  // An unknown field that opens a group, again and again.
  const group = new BinaryWriter().tag(999, WireType.StartGroup).finish();
  for (const { api, name, path } of methods) {
    await expect(
      gateway.connection.sender(api)(name, Buffer.alloc(100_000, group), {}),
    ).rejects.toMatchObject({ reason: 'MALFORMED_REQUEST' });
    const { error } = await post(gateway, path, '['.repeat(100_000));
    expect(error.message).toContain('nests deeper than 32 levels');
  }
});

test('a full batch of richly described photos passes, by either way', async () => {
  const { center, bounds } = smallSite();
  const photos = Array.from({ length: MAX_PHOTOS_PER_IMPORT }, (_, index) => ({
    photoId: `photo-${index}`,
    userId: `user-${index % 300}`,
    location: center,
    takenTime: '2026-05-01T09:30:00',
    title: 'Città, 東京 "[{'.repeat(5),
    tags: Array.from({ length: 25 }, (_tag, tag) => `tag number ${tag}`),
    machineTags: Array.from({ length: 12 }, (_tag, tag) => ({ label: `concept ${tag}`, score: 0.5 })),
  }));
  const request = {
    siteId: 'park',
    newSite: { siteId: 'park', area: { bounds } },
    photos,
    validateOnly: true,
  };
  const stored = { storedCount: MAX_PHOTOS_PER_IMPORT };
  expect(await gateway.connection.to(PhotoServiceDefinition).importPhotos(request)).toMatchObject(stored);
  expect(
    await post(gateway, methodPath(PhotoServiceDefinition, 'ImportPhotos'), JSON.stringify(request)),
  ).toMatchObject(stored);
});
