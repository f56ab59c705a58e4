// Small sites written out photo by photo, and simulated ones with their true spots.
import { Evidence, Photo, SpotModel } from '@forage/api';
import { LocalFrame } from '@forage/geo';
import { DEFAULT_SETTINGS, snapshotOf } from '@forage/snapshot';
import { formatIsoTime } from '@forage/time';
import { frameWords } from '../../vision/src/frame-words.ts';
import { buildGainModel } from '../src/gain-model.ts';

const frame = new LocalFrame({ latitude: 43, longitude: 10 });

/** Spots stand in a row, 110 m apart. A shot is {user, spot, seconds, words?}; no words means its frame. */
export function modelOfShots(shots, { spotCount = 3, personal = false } = {}) {
  const photos = shots.map(({ user, spot, seconds }, row) =>
    Photo.create({
      userId: String(user),
      // A few micrometers apart, or they would pass for a pinned album.
      location: frame.pointAt(110 * spot, row / 1e6),
      takenTime: seconds === undefined ? '' : formatIsoTime({ wallSeconds: seconds, hasTimeOfDay: true }),
    }),
  );
  const settings = { ...DEFAULT_SETTINGS, personal };
  const snapshot = snapshotOf({ siteId: 'site', timeZone: 'UTC', settings }, photos);
  const spots = SpotModel.create({
    spots: Array.from({ length: spotCount }, (_, spot) => ({ location: frame.pointAt(110 * spot, 0) })),
    photoSpots: shots.map(({ spot }) => spot),
  });
  const gainWords = shots.some(({ words }) => words) ? givenWords(shots) : frameWords(snapshot);
  return buildGainModel({ snapshot, spots, words: { gainWords } }).artifact;
}

function givenWords(shots) {
  const offsets = [0];
  for (const { words } of shots) offsets.push(offsets.at(-1) + words.length);
  const words = shots.flatMap((shot) => shot.words);
  return { evidence: Evidence.MACHINE_TAGS, vocabularySize: Math.max(0, ...words) + 1, offsets, words };
}

export function modelOfSimulation(site) {
  const labeled = [...site.labeledPhotos()];
  const photos = labeled.map(({ photo }) => photo);
  const snapshot = snapshotOf({ siteId: 'site', timeZone: 'UTC' }, photos);
  const spots = SpotModel.create({ spots: site.spots, photoSpots: labeled.map(({ spot }) => spot) });
  return buildGainModel({ snapshot, spots, words: { gainWords: frameWords(snapshot) } }).artifact;
}

/** The shots of several people, each with an id of their own from `firstUser` on. */
export function crowd(count, shotsOf, firstUser = 0) {
  return Array.from({ length: count }, (_, index) =>
    shotsOf(index).map((shot) => ({ user: firstUser + index, ...shot })),
  ).flat();
}

export const gainAt = ({ alpha, betaSeconds, gamma }, seconds) =>
  alpha * Math.log(seconds + betaSeconds) + gamma;
