import { once } from 'node:events';
import { join } from 'node:path';
import { distanceMeters, type Point } from '@forage/geo';
import { Random } from '@forage/random';
import { simulateSite, writeCsv } from '@forage/simulator';
import { expect, test } from 'vitest';
import { forageAt, scratchFolder, startForage } from './support/forage.ts';
import { smallSite } from './support/simulated.ts';

type Spot = { spotId: string; location: Point };

async function imported(photos: Parameters<typeof writeCsv>[1]) {
  const forage = forageAt('--data', scratchFolder());
  const add = async (more: typeof photos) => {
    const file = join(scratchFolder(), 'photos.csv');
    await writeCsv(file, more);
    await forage.ok('import', file, '--site', 'park');
  };
  await add(photos);
  const spots = async (): Promise<Spot[]> => (await forage.json('spots', '--site', 'park')).spots;
  return { ...forage, add, spots, build: () => forage.json('build', '--site', 'park') };
}

const nearest = (spots: Spot[], point: Point) =>
  spots.toSorted((a, b) => distanceMeters(a.location, point) - distanceMeters(b.location, point))[0];

test('the demo prints a walk and the next commands, and can be run again', async () => {
  const forage = forageAt('--data', scratchFolder());
  const output = await forage.ok('demo');
  expect(output).toMatch(
    /Simulated garden[^]*\d+ stops[^]*forage.js --data \S+ import[^]*--data \S+ build[^]*--data \S+ plan/,
  );
  expect(await forage.json('demo')).toMatchObject({ modelVersion: 1 });
});

test('the pipeline finds the planted spots, and more photos leave their ids alone', async () => {
  const site = simulateSite({ seed: 11, photoCount: 8000, spotCount: 15 });
  const photos = [...site.photos()];
  const park = await imported(photos.slice(0, 6000));
  await park.build();
  const before = await park.spots();
  await park.add(photos.slice(6000));
  await park.build();
  const after = await park.spots();
  for (const { location } of site.spots) {
    expect(distanceMeters(nearest(after, location).location, location)).toBeLessThan(8);
    expect(nearest(after, location).spotId).toBe(nearest(before, location).spotId);
  }
});

test('the same photos in another order give the same model', async () => {
  const photos = [...smallSite().photos()];
  const first = await imported(photos);
  new Random(1).shuffle(photos);
  const second = await imported(photos);
  await Promise.all([first.build(), second.build()]);
  expect(await second.spots()).toEqual(await first.spots());
});

test.each(['SIGKILL', 'SIGINT'] as const)(
  'a build cut off by %s is finished by running it again',
  async (signal) => {
    const park = await imported(simulateSite({ seed: 2, photoCount: 30_000, spotCount: 60 }).photos());
    const child = startForage(['build', '--site', 'park', ...park.target]);
    await once(child.stderr, 'data');
    child.kill(signal);
    await once(child, 'close');
    const states = async () =>
      (await park.json('builds', '--site', 'park')).builds.map(({ state }: { state: string }) => state);
    expect(await states()).toEqual(['BUILD_STATE_RUNNING']);

    expect(await park.build()).toMatchObject({ version: 1, state: 'BUILD_STATE_PUBLISHED' });
    expect(await states()).toEqual(['BUILD_STATE_PUBLISHED']);
  },
);

test('two commands can build in one data folder at once', async () => {
  const park = await imported(smallSite().photos());
  const builds = await Promise.all([park.build(), park.build()]);
  expect(builds.map(({ state }) => state)).toContain('BUILD_STATE_PUBLISHED');
  expect((await park.spots()).length).toBeGreaterThanOrEqual(10);
});

test('too few photos fail the build with one sentence, and change nothing', async () => {
  const park = await imported([...smallSite().photos()].slice(0, 2));
  expect(await park.run(['build', '--site', 'park'])).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(
      /^forage: Site "park" has too few photos .* \[FAILED_PRECONDITION TOO_FEW_PHOTOS\]\n$/,
    ),
  });
  expect((await park.json('site', '--site', 'park')).servingVersion).toBeUndefined();
});

test('a shared site does not become personal by building it', async () => {
  const site = smallSite();
  const home = { latitude: site.center.latitude + 0.02, longitude: site.center.longitude };
  const [first, ...photos] = site.photos();
  const atHome = [1, 2, 3, 4].map((month) => ({
    ...first,
    photoId: `home-${month}`,
    location: home,
    takenTime: `2020-0${month}-05T10:00:00`,
    uploadTime: undefined,
  }));
  const park = await imported([...photos, ...atHome]);
  const hasHome = (spots: Spot[]) => distanceMeters(nearest(spots, home).location, home) < 50;

  expect((await park.run(['build', '--site', 'park', '--personal'])).stderr).toContain('SITE_IS_SHARED');
  await park.ok('build', '--site', 'park', '--personal', '--unpublished');
  expect(hasHome((await park.json('spots', '--site', 'park', '--model-version', '1')).spots)).toBe(true);
  await park.build();
  expect(hasHome(await park.spots())).toBe(false);
});

test('a site without spots is advised to be personal only until it is', async () => {
  const [first] = smallSite().photos();
  const park = await imported(
    [0, 1, 2].map((n) => ({
      ...first,
      photoId: `p${n}`,
      userId: 'me',
      takenTime: '2020-01-05T10:00:00',
      uploadTime: undefined,
    })),
  );
  const failure = async (...flags: string[]) =>
    (await park.run(['build', '--site', 'park', ...flags])).stderr;
  expect(await failure()).toMatch(
    /run "node .*forage.js --(?:data|server) \S+ build --site park --personal".*NO_SPOTS/,
  );
  expect(await failure('--personal')).toMatch(/add more photos, and build again\. \[\w+ NO_SPOTS/);
});
