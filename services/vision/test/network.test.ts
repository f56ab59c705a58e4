import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findModel } from '../src/network/models.ts';
import { Network } from '../src/network/network.ts';
import { encodeOnnx } from '../src/network/onnx-file.ts';
import { likeliestConcepts } from '../src/network/softmax.ts';
import { readVisionSettings } from '../src/settings.ts';
import { newFolder, paint } from './support.ts';

const load = async (name) => Network.load(await (await findModel(name)).obtain(readVisionSettings()), 'cpu');

/** The sum of magnitudes in each quarter of the numbers. */
const quarters = (values) =>
  [0, 1, 2, 3].map((quarter) =>
    values
      .subarray((quarter * values.length) / 4, ((quarter + 1) * values.length) / 4)
      .reduce((sum, value) => sum + Math.abs(value), 0),
  );

// What timm 1.0.27 gives for the same pattern, from bench/vision/reference.ts.
test.each([
  ['resnet18', 256, [9351.254, 9578.523, 9143.02, 11604.555, 2580.482, 2413.656, 2046.138, 2051.697]],
  [
    'mobilenetv4-small',
    96,
    [26936.2, 49055.939, 49667.967, 33881.804, 7682.606, 7566.693, 7403.878, 7438.747],
  ],
])("%s computes what its publisher's implementation does", async (name, channels, expected) => {
  const network = await load(name);
  const pattern = paint(224, (x, y) => [1, 2, 3].map((factor) => (y * factor + ((x * x) >> 5)) % 256));
  const { features, logits } = await network.run(pattern);
  expect(features).toMatchObject({ channels, height: 14, width: 14 });
  const ratios = [...quarters(features.values), ...quarters(logits)].map((sum, at) => sum / expected[at]);
  for (const ratio of ratios) expect(ratio).toBeCloseTo(1, 4);
  expect([network.source.labels[0], network.source.labels[483]]).toEqual(['tench', 'castle']);
});

/** A network whose map is the image itself, and whose classes are its mean colors. */
function ownModel(fields = {}, labels = '\uFEFFred\r\ngreen\r\nblue\r\n') {
  const folder = newFolder();
  const node = (operator, output) => ({ operator, inputs: ['pixels'], output, attributes: {} });
  const nodes = [node('Identity', 'features'), node('GlobalAveragePool', 'logits')];
  const input = { name: 'pixels', shape: [1, 3, 32, 32] };
  writeFileSync(
    join(folder, 'colors.onnx'),
    encodeOnnx({ inputs: [input], outputs: ['features', 'logits'], nodes, weights: new Map() }),
  );
  writeFileSync(join(folder, 'labels.txt'), labels);
  const manifest = { onnx: 'colors.onnx', labels: 'labels.txt', input: 'pixels', sidePixels: 32, ...fields };
  writeFileSync(join(folder, 'model.json'), `\uFEFF${JSON.stringify(manifest)}`);
  return join(folder, 'model.json');
}

test("a user's own model runs as its manifest says", async () => {
  const network = await load(ownModel({ mean: [0, 0, 0], deviation: [1, 0.5, 1] }));
  const { logits } = await network.run(paint(32, () => [0, 255, 51]));
  expect([...logits]).toEqual([0, 2, 0.2].map((value) => expect.closeTo(value, 4)));
  expect(likeliestConcepts(logits, network.source.labels).map(({ label }) => label)).toEqual([
    'green',
    'blue',
    'red',
  ]);
});

test("a model's id follows what it computes, not where it lies", async () => {
  const idOf = async (fields?) => (await findModel(ownModel(fields))).modelId;
  expect(await idOf()).toMatch(/^colors@[0-9a-f]{12}$/);
  expect(await idOf()).toBe(await idOf());
  expect(await idOf({ mean: [0, 0, 0] })).not.toBe(await idOf());
});

test.each([
  ['a misspelt name', () => 'resnet81', 'resnet81'],
  ['an unknown key', () => ownModel({ side: 32 }), 'side'],
  ['a missing file', () => ownModel({ onnx: 'other.onnx' }), 'other.onnx'],
  ['a wrong output', () => ownModel({ features: 'layer3' }), 'layer3'],
  ['too few labels', () => ownModel({}, 'red\ngreen'), '2 labels'],
])('%s is refused by name', async (_, model, cause) => {
  await expect(load(model())).rejects.toMatchObject({
    reason: 'INVALID_MODEL',
    message: expect.stringContaining(cause),
  });
});

test('a file that was replaced is never run under the old id', async () => {
  const source = await (await findModel(ownModel())).obtain();
  writeFileSync(source.path, 'another network');
  await expect(Network.load(source, 'cpu')).rejects.toThrow('its files have changed');
});

test('classes of one name are one concept', () => {
  const concepts = likeliestConcepts(Float32Array.from([3, 4, 3].map(Math.log)), ['crane', 'dog', 'crane']);
  expect(concepts).toEqual([
    { label: 'crane', score: expect.closeTo(0.6) },
    { label: 'dog', score: expect.closeTo(0.4) },
  ]);
});
