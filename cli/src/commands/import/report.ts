import { ForageError, type Photo, type Site } from '@forage/api';
import { ANCHOR_REACH_METERS, asBounds } from '@forage/geo';
import { counted } from '../../terminal/output.ts';
import { formatTable } from '../../terminal/table.ts';
import type { Destination } from './destination.ts';
import type { Tally } from './tally.ts';

const TAGS_SHOWN = 3;

const MEANINGS: Record<string, string> = {
  NO_LOCATION: 'no location',
  LOCATION_UNREADABLE: 'a coordinate that cannot be read',
  LOCATION_OUT_OF_RANGE: 'a coordinate that is not on Earth',
  NO_HEMISPHERE: "no hemisphere, and the site's area does not settle it (see --bbox)",
  NO_USER: 'no photographer',
  INVALID_ID: 'an id that is too long or holds control characters',
  INVALID_SOURCE: 'a source whose name is not valid',
  ID_ROUNDED: 'an id or a photographer that was rounded as a number (export it as text)',
  ID_OF_ANOTHER_PHOTOGRAPHER: "the id of another photographer's photo (--column id= makes new ids)",
  ID_OF_ANOTHER_PHOTO: 'the id of a photo at another place and time (--column id= makes new ids)',
  PHOTOGRAPHER_ERASED: 'by a photographer who was erased',
  MALFORMED_RECORD: 'broken syntax, or the wrong number of cells',
  VIDEO: 'a video',
  PRIVATE: 'marked private',
  HIDDEN: 'hidden or archived by its owner',
  DELETED: 'deleted at its source',
  NOT_A_PHOTO: 'a drawing, document or sound',
  IMAGE_UNREADABLE: 'an image file that cannot be read',
  IMAGE_TOO_LARGE: 'an image file too large to search for EXIF',
  RAW_FORMAT: 'a raw image whose format cannot be read (import its JPEG, or what "exiftool -csv" prints)',
  SIDECAR_WITHOUT_IMAGE: 'an XMP file whose image is not among the imported ones',
  LINK_OUTSIDE_FOLDER: 'a symbolic link out of the given folders (name the link itself, or its target)',
  MISSING_COLUMN: 'a file without coordinates',
  UNKNOWN_FORMAT: 'a file of another kind',
  EMPTY_FILE: 'an empty file',
  NOT_TEXT: 'a file that is not UTF-8 text (see --encoding)',
  DAMAGED_FILE: 'a damaged file',
  FILE_TOO_LARGE: 'a workbook too large to read',
  RECORD_TOO_LONG: 'a file with an overlong line',
  TIME_UNREADABLE: 'a capture time that cannot be read',
  TIME_OF_DAY_UNREADABLE: 'a time of day that cannot be read',
  TIME_IMPOSSIBLE: 'a capture time before 1980 or in the future',
  TIME_AFTER_UPLOAD: 'a capture time over a day after the upload',
  TIME_IS_UPLOAD_TIME: 'a capture time copied from the upload time',
  TIME_MARKED_UNKNOWN: 'a capture time that its source marks as unknown or rough',
  UPLOAD_TIME_UNREADABLE: 'an upload time that cannot be read',
  UPLOAD_TIME_IMPOSSIBLE: 'an impossible upload time',
  COUNT_UNREADABLE: 'a view or like count that cannot be read',
  HEADING_UNREADABLE: 'a compass heading that cannot be read',
  SIDECAR_UNREADABLE: 'an XMP file beside the image that cannot be read',
  HEADING_IMPOSSIBLE: 'a compass heading outside 0 to 360',
  INVALID_TAGS: 'tags that are too many, too long or badly scored',
  TEXT_TOO_LONG: 'an overlong title, name or address',
};

export function formatSummary(
  { summary, examples, sources }: Tally,
  { siteId, newSite, isDryRun }: Destination,
): string {
  const {
    storedCount,
    duplicateCount,
    updatedCount,
    outsideCount,
    taggedCount,
    unmatchedCount,
    withdrawnCount,
    samplePhotos,
  } = summary;
  const rejectedCount = Object.values(summary.rejections).reduce((sum, count) => sum + count, 0);
  const verb = (done: string, planned: string): string => (isDryRun ? `Would ${planned}` : done);
  const number = (count: number): string => count.toLocaleString('en');
  const updated = updatedCount > 0 ? ` (${number(updatedCount)} with new values)` : '';
  const lines = [
    samplePhotos.length > 0 && `${sampleTable(samplePhotos)}\n`,
    newSite &&
      `${verb('Created', 'create')} site "${siteId}" ${describeArea(newSite)}, in the zone ${newSite.timeZone}.`,
    `${verb('Stored', 'store')} ${counted(storedCount, 'photo')}; ${counted(duplicateCount, 'duplicate')}${updated}, ${number(outsideCount)} outside ${siteId ? 'the site' : 'every site'}, ${number(rejectedCount)} rejected.`,
    ...reasonLines(summary.rejections, examples),
    sources.size > 0 &&
      `Their ids are those of the source ${[...sources].map((source) => `"${source}"`).join(' and ')}.`,
    withdrawnCount > 0 &&
      `${verb('Deleted', 'delete')} ${counted(withdrawnCount, 'stored photo')} now marked private, hidden or deleted, from ${summary.leftSiteIds.map((id) => `"${id}"`).join(', ')}.`,
    taggedCount + unmatchedCount > 0 &&
      `${verb('Gave', 'give')} autotags to ${counted(taggedCount, 'photo')}, and passed over those of ${counted(unmatchedCount, 'other')}.`,
    Object.keys(summary.droppedFields).length > 0 && 'Photos kept without one of their fields:',
    ...reasonLines(summary.droppedFields, examples),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Only when exchanging them would keep more photos than were kept. */
export function swapWarning({ swappedCount, keptCount }: Tally): string | undefined {
  if (swappedCount <= keptCount) return undefined;
  return `${counted(swappedCount, 'record')} would fit with latitude and longitude swapped, so check the columns (--column latitude=NAME --column longitude=NAME) and that --bbox is W,S,E,N`;
}

export function nothingStored(tally: Tally, { siteId }: Destination): ForageError {
  const { outsideCount, unmatchedCount, rejections } = tally.summary;
  const causes = [
    outsideCount > 0 && `${outsideCount.toLocaleString('en')} outside ${siteId ? 'the site' : 'every site'}`,
    unmatchedCount > 0 && `autotags of ${counted(unmatchedCount, 'photo')} not stored`,
    ...byCount(rejections).map(
      ([reason, count]) => `${count.toLocaleString('en')} ${explained(reason, tally.examples)}`,
    ),
  ].filter(Boolean);
  const advice =
    swapWarning(tally) ??
    (outsideCount > 0
      ? "check the site's area"
      : unmatchedCount > 0
        ? 'import the photos before their autotags'
        : rejections.LOCATION_OUT_OF_RANGE
          ? 'if the coordinates are projected, name their projection with --crs EPSG:CODE'
          : 'check the source');
  const message = `Nothing could be stored (${causes.join('; ') || 'there are no records'}); ${advice}.`;
  return new ForageError('FAILED_PRECONDITION', 'NOTHING_STORED', message);
}

function byCount(counts: Record<string, number>): [string, number][] {
  return Object.entries(counts).sort((first, second) => second[1] - first[1]);
}

function reasonLines(counts: Record<string, number>, examples: Map<string, string>): string[] {
  return byCount(counts).map(
    ([reason, count]) => `${count.toLocaleString('en').padStart(11)}  ${explained(reason, examples)}`,
  );
}

function explained(reason: string, examples: Map<string, string>): string {
  const example = examples.has(reason) ? `, such as ${examples.get(reason)}` : '';
  return reason in MEANINGS ? `${reason}: ${MEANINGS[reason]}${example}` : reason;
}

function describeArea({ area }: Site): string {
  const { anchor, outline, bounds } = area!;
  if (anchor)
    return `for photos within ${ANCHOR_REACH_METERS / 1000} km of ${anchor.latitude.toFixed(4)},${anchor.longitude.toFixed(4)}`;
  return outline.length > 0 ? 'from its outline' : `at ${asBounds(bounds!)}`;
}

function sampleTable(photos: Photo[]): string {
  return formatTable(photos, [
    { heading: 'Photo', cell: (photo) => photo.photoId },
    { heading: 'Photographer', cell: (photo) => photo.userId },
    {
      heading: 'Location',
      cell: ({ location, coarseLocation }) =>
        `${location!.latitude.toFixed(6)},${location!.longitude.toFixed(6)}${coarseLocation ? ' (coarse)' : ''}`,
    },
    { heading: 'Taken', cell: (photo) => photo.takenTime || 'unknown' },
    { heading: 'Views', cell: (photo) => photo.viewCount ?? '', alignRight: true },
    {
      heading: 'Tags',
      cell: ({ tags }) => tags.slice(0, TAGS_SHOWN).join(', ') + (tags.length > TAGS_SHOWN ? ', ...' : ''),
    },
  ]);
}
