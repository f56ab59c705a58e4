// Small sites written out by hand, as the inputs of a stage.
import { Evidence, type Fields, Photo, SpotModel, WordModel } from '@forage/api';
import { DEFAULT_SETTINGS, snapshotOf } from '@forage/snapshot';

export interface Shot extends Fields<Photo> {
  userId: string;
  /** Spots lie 110 m apart. Default 0. */
  spot?: number;
}

export const times = <Item>(count: number, make: (index: number) => Item | Item[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat() as Item[];

/** Photo `p0007` is the eighth shot. */
export function inputsOf(
  shots: Shot[],
  { siteId = 'test', personal = false, evidence = Evidence.USER_TAGS } = {},
) {
  const photoSpots = shots.map(({ spot = 0 }) => spot);
  const photos = shots.map((shot, row) =>
    Photo.create({
      photoId: `p${String(row).padStart(4, '0')}`,
      location: { latitude: 50 + photoSpots[row] / 1000, longitude: 10 },
      ...shot,
    }),
  );
  const snapshot = snapshotOf(
    { siteId, timeZone: 'UTC', settings: { ...DEFAULT_SETTINGS, personal } },
    photos,
  );
  const people = times(
    Math.max(-1, ...photoSpots) + 1,
    (spot) => new Set(shots.filter((_, row) => photoSpots[row] === spot).map(({ userId }) => userId)).size,
  );
  const spots = SpotModel.create({
    photoSpots,
    spots: people.map((count, spot) => ({ spotId: `s${spot}`, popularity: count / Math.max(1, ...people) })),
  });
  const { vocabulary, offsets, terms } = snapshot.tags!;
  const tags = { evidence, vocabularySize: vocabulary.length, offsets, words: terms, labels: vocabulary };
  return { snapshot, spots, words: WordModel.create({ topicWords: tags, concepts: tags }) };
}
