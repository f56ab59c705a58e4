import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Flaw } from '@forage/api';
import { Random } from '@forage/random';
import { DEFAULT_SETTINGS } from '@forage/snapshot';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { isBlurred } from '../src/concepts/blur.ts';
import { DIMENSIONS, findConceptModel } from '../src/concepts/concept-model.ts';
import { Labeller } from '../src/concepts/labeller.ts';
import { cachedEmbeddings } from '../src/concepts/phrase-cache.ts';
import { sampleWeights } from '../src/concepts/sample.ts';
import { parseEntries } from '../src/concepts/vocabulary.ts';
import { readVisionSettings } from '../src/settings.ts';
import { newFolder, paint } from './support.ts';

const modelIn = (environment) => findConceptModel(readVisionSettings({}, environment));

test('an operator adds labels, with or without phrases', () => {
  expect(parseEntries('Obelisk,\r\n trullo : a white hut;  a conical   roof;\n')).toEqual([
    { label: 'obelisk', text: 'a photo of an obelisk' },
    { label: 'trullo', text: 'a photo of a white hut' },
    { label: 'trullo', text: 'a photo of a conical roof' },
  ]);
  expect(modelIn({ FORAGE_EXTRA_CONCEPTS: 'trullo' }).modelId).not.toBe(modelIn({}).modelId);
});

test.each([': a hut', 'hut:', 'hut: ;', 'a: b: c', 'hut; shed', 'x'.repeat(61), 'hut,'.repeat(1001)])(
  'a bad vocabulary is refused at the start (%#)',
  (entries) => expect(() => modelIn({ FORAGE_EXTRA_CONCEPTS: entries })).toThrow('FORAGE_EXTRA_CONCEPTS'),
);

test("a user's own model keeps its labels, unless they ask for the concept model", () => {
  expect(modelIn({ FORAGE_VISION_MODEL: 'mine.json' })).toBeUndefined();
  expect(modelIn({ FORAGE_VISION_MODEL: 'mine.json', FORAGE_CONCEPT_MODEL: 'siglip' })).toEqual(modelIn({}));
});

test('an image gets the labels that stand out, and none when no phrase or too many fit', () => {
  const labels = ['', 'portrait', 'map', 'a', 'b', 'c', 'd', 'e', 'f'];
  const axes = new Float32Array(labels.length * DIMENSIONS);
  labels.forEach((_, axis) => (axes[axis * (DIMENSIONS + 1)] = 1));
  const labeller = new Labeller(
    labels.map((label) => ({ label, prior: 1 })),
    axes,
  );
  /** With a cosine of about 0.11 to each of the labels, as a fitting phrase has. */
  const near = (...some) => {
    const embedding = new Int8Array(DIMENSIONS).map((_, axis) => (some.includes(labels[axis]) ? 11 : 0));
    const { concepts, flaw } = labeller.label(embedding.fill(100, -1), false);
    return [concepts.map(({ label, score }) => `${label} ${score.toFixed(1)}`).join(), flaw];
  };
  expect(near('a', 'b')).toEqual(['a 0.5,b 0.5', Flaw.UNSPECIFIED]);
  expect(near('portrait', 'a')[1]).toBe(Flaw.PORTRAIT);
  expect(near('map')).toEqual(['map 1.0', Flaw.SCREENSHOT]);
  expect([near(), near(''), near(...labels.slice(3))].map(([concepts]) => concepts)).toEqual(['', '', '']);
});

test('blur in any direction is found, and a sharp subject on a soft background is none', async () => {
  const squares = paint(224, (x, y) => Array(3).fill(((x >> 4) ^ (y >> 4)) & 1 ? 220 : 30));
  const open = () => sharp(squares, { raw: { width: 224, height: 224, channels: 3 } });
  const soft = await open().blur(3).raw().toBuffer();
  const kernel = [0, 1, 0].flatMap((value) => Array(11).fill(value));
  const shaken = await open().convolve({ width: 11, height: 3, kernel }).raw().toBuffer();
  const subject = soft.map((value, at) =>
    at < soft.length / 3 && (at / 3) % 224 < 75 ? squares[at] : value,
  );
  const images = [squares, subject, soft, shaken, new Uint8Array(squares.length)];
  expect(images.map((rgb) => isBlurred(rgb, 224))).toEqual([false, false, true, true, true]);
});

test('phrases are embedded once, and each time where they cannot be kept', async () => {
  const phrases = Array.from({ length: 130 }, (_, index) => `${index}`);
  let count = 0;
  const embed = async (some) => {
    count += some.length;
    return Float32Array.from(some.flatMap((phrase) => Array(DIMENSIONS).fill(Number(phrase))));
  };
  const modelFolder = newFolder();
  const first = await cachedEmbeddings(phrases, embed, { modelFolder });
  const longer = await cachedEmbeddings([...phrases, '7'], embed, { modelFolder });
  expect([count, longer[127 * DIMENSIONS], ...longer.slice(-DIMENSIONS - 1, 1 - DIMENSIONS)]).toEqual([
    133, 127, 129, 7,
  ]);

  writeFileSync(join(modelFolder, 'file'), '');
  const unkept = await cachedEmbeddings(phrases, embed, { modelFolder: join(modelFolder, 'file') });
  expect(Buffer.from(unkept.buffer).equals(Buffer.from(first.buffer))).toBe(true);
});

/** The first photos of a site where a few people take most. Every tenth has no image. */
function siteOf(photoCount) {
  const random = new Random(1);
  const rows = Array.from({ length: photoCount }, (_, row) => ({
    imageId: row % 10 ? hash('sha256', `${row}`) : '',
    photographer: Math.floor(3000 * random.between(0, 1) ** 3),
    views: random.index(100_000),
  }));
  return {
    imageIds: rows.map(({ imageId }) => imageId),
    photographers: rows.map(({ photographer }) => photographer),
    viewCounts: rows.map(({ views }) => views),
    likeCounts: rows.map((_, row) => (row === 11 ? 3 : 0)),
    settings: DEFAULT_SETTINGS,
  };
}

test('a sample has its size, holds the likely highlights, and draws no further old image when the site grows', () => {
  const site = siteOf(20_000);
  const weights = [...sampleWeights(site, 1000)];
  const drawn = weights.filter((weight) => weight > 0);
  expect(Math.abs(drawn.length - 1000)).toBeLessThan(90);
  expect(drawn.reduce((sum, weight) => sum + weight) / 18_000).toBeCloseTo(1, 0.6);
  const mostViewed = site.viewCounts.indexOf(Math.max(...site.viewCounts.filter((_, row) => row % 10)));
  expect([weights[mostViewed], weights[11], weights[10]]).toEqual([1, 1, NaN]);

  const later = sampleWeights(siteOf(23_000), 1000);
  expect(weights.filter((weight, row) => weight === 0 && later[row] > 0)).toEqual([]);
  expect(new Set(sampleWeights(siteOf(1100), 1000))).toEqual(new Set([1, NaN]));
});
