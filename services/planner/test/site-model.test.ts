import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { CharacterModel, encode, GainModel, Guide, SightModel, SpotModel } from '@forage/api';
import { expect, test } from 'vitest';
import { siteModelOf } from '../src/sites/site-model.ts';
import { artifactsOf, gridOfSpots, SITE } from './support.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

function loaderOf(title: string) {
  const { spotModel, gainModel, sightModel } = artifactsOf({ spots: gridOfSpots(16) });
  const characterModel = CharacterModel.create({
    spots: spotModel.spots.map(({ spotId }) => ({
      name: 'Tower and lawn',
      concepts: ['tower', 'lawn', 'marble'],
      photos: ['a', 'b', 'c', 'd', 'e'].map((userId) => ({ spotId, userId, title, concepts: ['tower'] })),
    })),
  });
  const stored = [
    encode(SpotModel, spotModel),
    encode(GainModel, gainModel),
    encode(CharacterModel, characterModel),
    encode(SightModel, sightModel),
  ];
  return () =>
    siteModelOf({
      version: 1,
      spotModel: SpotModel.decode(stored[0]),
      gainModel: GainModel.decode(stored[1]),
      characterModel: CharacterModel.decode(stored[2]),
      guide: Guide.create(),
      sightModel: SightModel.decode(stored[3]),
      site: SITE,
      routes: undefined,
    });
}

function liveBytes() {
  // The second collection waits for the buffers that the first let go.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return 1.5 * heapUsed + arrayBuffers;
}

test.each([0, 1000])(
  "a model's size is what it takes, garbage included, with titles of %i letters",
  (length) => {
    const load = loaderOf('x'.repeat(length));
    const { sizeBytes } = load();
    const before = liveBytes();
    const models = Array.from({ length: 50 }, load);
    const share = (liveBytes() - before) / models.length / sizeBytes;
    expect(share).toBeGreaterThan(0.75);
    expect(share).toBeLessThan(1.15);
  },
);
