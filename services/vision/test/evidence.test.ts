import { Evidence, Photo } from '@forage/api';
import { snapshotOf } from '@forage/snapshot';
import { expect, test } from 'vitest';
import { buildWordModel } from '../src/words/word-model.ts';

/** A hundred photos, of which the first few have each kind of evidence. */
function modelWith({ machineTagged = 0, userTagged = 0 }) {
  const photos = Array.from({ length: 100 }, (_, row) =>
    Photo.create({
      userId: `user-${row % 7}`,
      location: { latitude: 43, longitude: 10 + row / 1e5 },
      machineTags: row < machineTagged ? [{ label: 'Tower' }, { label: 'sky' }] : [],
      tags: row < userTagged ? ['holiday'] : [],
    }),
  );
  return buildWordModel(snapshotOf({ siteId: 'site', timeZone: 'UTC' }, photos));
}

const { MACHINE_TAGS, USER_TAGS, FRAMES, UNSPECIFIED } = Evidence;

test.each([
  [{ machineTagged: 50, userTagged: 100 }, MACHINE_TAGS, MACHINE_TAGS],
  [{ machineTagged: 49, userTagged: 100 }, FRAMES, USER_TAGS],
  [{ machineTagged: 30, userTagged: 20 }, FRAMES, MACHINE_TAGS],
  [{ machineTagged: 2, userTagged: 5 }, FRAMES, USER_TAGS],
  [{ machineTagged: 4, userTagged: 4 }, FRAMES, UNSPECIFIED],
])('a site with %o uses the best evidence that covers it', async (site, forGain, forTopics) => {
  const { gainWords, topicWords, concepts } = (await modelWith(site)).artifact;
  expect([gainWords, topicWords, concepts].map(({ evidence }) => evidence)).toEqual([
    forGain,
    forTopics,
    forTopics,
  ]);
  expect(topicWords.offsets).toHaveLength(101);
});

test('tags keep their labels, and the summary says what was used', async () => {
  const { artifact, summary } = await modelWith({ machineTagged: 58 });
  expect(artifact.concepts.labels).toEqual(['tower', 'sky']);
  expect(summary).toBe('gain from machine tags (58% of photos); topics from machine tags (58% of photos)');
});
