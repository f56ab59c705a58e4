import type { Field } from './usual-names.ts';

/** What an app's export means, where the usual names would miss or mistake it. */
export interface AppLayout {
  name: string;
  /** A table with all of these columns is this app's. */
  knownBy: string[];
  /** An empty name leaves the field unread. A column that the table lacks is sought by the usual names. */
  columns: Partial<Record<Field, string>>;
  /** Columns that set a flag with values of their own. */
  flags?: [field: Field, column: string, values: RegExp][];
  /** Its capture time is the reading of a local clock, though it ends in "Z". */
  hasLocalTime?: boolean;
}

export const APP_LAYOUTS: AppLayout[] = [
  {
    name: 'PhotoPrism',
    knownBy: ['UID', 'TakenAtLocal'],
    columns: {
      id: 'UID',
      user: '',
      taken: 'TakenAtLocal',
      file: 'FileName',
      tags: 'DetailsKeywords',
      'accuracy-meters': 'CellAccuracy',
    },
    flags: [
      ['hidden', 'Quality', /^-1$/],
      ['coarse', 'PlaceSrc', /^estimate$/],
    ],
    hasLocalTime: true,
  },
  {
    name: 'Immich',
    knownBy: ['localDateTime', 'fileCreatedAt'],
    columns: { taken: 'localDateTime', title: 'exifInfo.description', file: 'originalPath' },
    hasLocalTime: true,
  },
  { name: 'osxphotos', knownBy: ['uuid', 'intrash'], columns: { taken: 'date' } },
  {
    name: 'iNaturalist',
    knownBy: ['observed_on', 'time_observed_at'],
    columns: { taken: 'time_observed_at', digitized: 'observed_on', author: 'user_login' },
  },
  { name: 'exiftool', knownBy: ['SourceFile', 'Subject'], columns: { tags: 'Subject' } },
];
