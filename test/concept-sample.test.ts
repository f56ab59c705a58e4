// Vision's sample under the insights' equations, against the same site with every image seen.
import { hash } from 'node:crypto';
import { Evidence } from '@forage/api';
import { Random } from '@forage/random';
import { expect, test } from 'vitest';
import { inputsOf, times } from '../libs/content/test/sites.ts';
import { buildCharacterModel } from '../services/insights/src/model/character-model.ts';
import { sampleWeights } from '../services/vision/src/concepts/sample.ts';

const DRAWS = 30;

// People with many photos favor bridges, and sunsets get the likes, so a sample that is not weighted leans to both.
const random = new Random(1);
const shots = times(400, (person) => {
  const [isLocal, isKeen] = [person % 4 === 0, person % 5 === 0];
  return times(isKeen ? 40 : 3, (shot) => {
    const usual = random.between(0, 1) < (isKeen ? 0.8 : 0.2) ? 'bridge' : isLocal ? 'park' : 'tower';
    const isSunset = random.index(15) === 0;
    return {
      userId: `u${person}`,
      takenTime: `2020-0${isLocal ? 1 + 2 * (shot % 3) : 7}-10`,
      tags: [isSunset ? 'sunset' : usual],
      likeCount: isSunset ? 10 + random.index(1000) : 0,
    };
  });
});
const inputs = inputsOf(shots, { evidence: Evidence.IMAGES });

function sampledModel(draw) {
  const imageIds = shots.map((_, row) => hash('sha256', `${draw}/${row}`));
  const weights = sampleWeights({ ...inputs.snapshot, imageIds }, 500);
  const all = inputs.words.concepts;
  const offsets = [0];
  for (const weight of weights) offsets.push(offsets.at(-1) + Number(weight > 0));
  const concepts = { ...all, weights, offsets, words: all.words.filter((_, row) => weights[row] > 0) };
  return buildCharacterModel({ ...inputs, words: { ...inputs.words, concepts } }).artifact;
}

const whole = buildCharacterModel(inputs).artifact;
const sampled = times(DRAWS, sampledModel);

test.each(['localCounts', 'touristCounts'])('a sample leaves the shares of %s unbiased', (audience) => {
  const estimates = (model, label) => {
    const { shares, photos, photoCount } = model.paper[audience];
    const concept = model.concepts.indexOf(label);
    return [shares[concept], photos[concept] / photoCount];
  };
  for (const label of whole.concepts) {
    estimates(whole, label).forEach((truth, kind) => {
      const mean = sampled.reduce((sum, model) => sum + estimates(model, label)[kind] / DRAWS, 0);
      expect(Math.abs(mean - truth)).toBeLessThan(0.02);
    });
  }
});

test("a sample gives the paper's equation 2 its best photos", () => {
  const best = ({ paper }) => paper.touristPhotos.slice(0, 10).map(({ photoId }) => photoId);
  expect(best(whole)).toHaveLength(10);
  for (const model of sampled) expect(best(model)).toEqual(best(whole));
});
