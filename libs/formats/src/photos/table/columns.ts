import { invalidArgument } from '@forage/api';

/** The usual names of each field, in lower case and without punctuation. */
const USUAL_NAMES = {
  id: 'photoid id guid',
  user: 'userid user owner authorid author userguid photographer',
  latitude: 'latitude lat',
  longitude: 'longitude lon lng long',
  taken: 'takentime datetaken timetaken taken postcreatedate date',
  time: 'time',
  uploaded: 'uploadtime dateupload postpublishdate',
  views: 'views viewcount postviewscount',
  likes: 'likes likecount favorite postlikecount',
  tags: 'tags hashtags',
  accuracy: 'accuracy',
};

export type Field = keyof typeof USUAL_NAMES;
export type Mapping = Partial<Record<Field, number>>;

export function mapColumns(header: string[]): Mapping {
  const names = header.map((name) => name.toLowerCase().replace(/[^a-z0-9]/g, ''));
  const mapping: Mapping = {};
  for (const [field, usual] of Object.entries(USUAL_NAMES)) {
    const name = usual.split(' ').find((candidate) => names.includes(candidate));
    if (name) mapping[field as Field] = names.indexOf(name);
  }
  const missing = (['latitude', 'longitude', 'user', 'id'] as const).find((field) => !(field in mapping));
  if (!missing) return mapping;
  const message = `The file has no ${missing} column; name one "${missing}" (it has ${header.join(', ')}).`;
  throw invalidArgument('', 'MISSING_COLUMN', message);
}
