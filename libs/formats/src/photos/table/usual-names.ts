/**
 * The usual names of each field's column, in lower case and without punctuation. Names in one string fit equally
 * well, and better than those in the next.
 */
export const USUAL_NAMES = {
  id: [
    'photoid imageid pictureid flickrid photovideoidentifier photoidentifier',
    'id',
    'guid postguid postid mediaid uuid',
    'uid',
  ],
  user: [
    'userid user owner ownerid ownernsid nsid usernsid authorid userguid photographer photographerid uid',
    'author username ownername photographername authorname uploader creator artist',
  ],
  latitude: [
    'geometrylatitude geometryy',
    'latitude lat gpslatitude gpslat decimallatitude latdeg',
    'y northing pointy',
  ],
  longitude: [
    'geometrylongitude geometryx',
    'longitude lon lng long gpslongitude gpslon gpslng decimallongitude londeg',
    'x easting pointx',
  ],
  'latitude-ref': ['gpslatituderef latituderef latref lathemisphere latitudehemisphere latdir ns'],
  'longitude-ref': [
    'gpslongituderef longituderef lonref lngref longref lonhemisphere longitudehemisphere londir ew',
  ],
  position: [
    'latlon latlng latlong gpsposition wkt geometry geom',
    'location position coordinates coords gps geolocation',
  ],
  crs: ['crs srid epsg'],
  'gps-status': ['gpsstatus'],
  accuracy: ['accuracy geoaccuracy locationaccuracy'],
  'accuracy-meters': [
    'publicpositionalaccuracy',
    'gpshpositioningerror horizontalaccuracy positionalaccuracy coordinateuncertaintyinmeters accuracymeters accuracym',
  ],
  coarse: ['coordinatesobscured obscured geoprivacy taxongeoprivacy coarselocation'],
  heading: [
    'gpsimgdirection imgdirection headingdegrees compassangle cameraheading',
    'heading bearing azimuth direction',
  ],
  taken: [
    'datetaken takendate taken takenat takenon datetimetaken datetimeoriginal capturedate capturedat datecaptured phototakentime postcreatedate datestaken',
    'takentime timetaken capturetime',
    'datetime timestamp',
    'date',
    'time',
  ],
  time: ['takentime timetaken capturetime timeofday time'],
  digitized: ['createdate datetimedigitized'],
  offset: ['offsettimeoriginal utcoffset'],
  'gps-time': ['gpsdatetime'],
  'taken-unknown': ['datetakenunknown takenunknown datestakenunknown'],
  'taken-granularity': ['datetakengranularity takengranularity datestakengranularity'],
  uploaded: [
    'dateupload dateuploaded uploaddate uploadtime uploaded uploadedat dateposted posted postpublishdate datesposted',
  ],
  views: ['views viewcount countviews numviews postviewscount'],
  likes: [
    'likes likecount faves favs favorite favorites favourite favourites countfaves favoritecount postlikecount',
  ],
  tags: ['tags usertags hashtags keywords taglist', 'tag'],
  autotags: ['autotags'],
  title: ['title phototitle', 'name caption'],
  author: ['authorname ownername photographername', 'realname usernickname username author artist'],
  license: ['license licence licensename', 'licenseurl'],
  'page-url': ['pageurl photopage photopageurl', 'url link'],
  'image-url': ['imageurl downloadurl photourl', 'urlm', 'urlz', 'urlc', 'urll', 'urlo'],
  file: ['sourcefile filepath imagepath', 'filename file path'],
  media: ['media mediatype mimetype', 'type'],
  video: ['isvideo ismovie'],
  public: ['ispublic public privacy visibility visibilityispublic'],
  private: ['isprivate private locked islocked inlockedfolder'],
  hidden: ['hidden ishidden archived isarchived archivedat hiddenat'],
  deleted: ['deleted isdeleted deletedat trashed istrashed trashedat intrash isintrash datetrashed'],
  status: ['status state'],
};

export type Field = keyof typeof USUAL_NAMES;
export const FIELDS = Object.keys(USUAL_NAMES) as Field[];

const NESTED_RANK = 10;
const OTHER_THING = /user|owner|author|album|place|camera|lens|taxon|person|people|device|project|parent/i;

const RANKS = new Map(
  FIELDS.map((field) => [
    field,
    new Map(USUAL_NAMES[field].flatMap((names, rank) => names.split(' ').map((name) => [name, rank]))),
  ]),
);

/** Also without a unit in brackets, or the group that exiftool puts before a colon. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[\w-]+:|\([^(]*\)|[^\p{L}\p{N}]/gu, '');
}

export function isSameName(name: string, given: string): boolean {
  return plainName(name) === plainName(given);
}

/** How well a column's name fits a field: the lower the better, and Infinity not at all. */
export function rankOf(name: string, field: Field): number {
  const ranks = RANKS.get(field)!;
  const plain = plainName(name);
  const isCoordinate = field === 'latitude' || field === 'longitude';
  const rank = ranks.get(plain);
  if (rank !== undefined) return rank + (isCoordinate || field === 'taken' ? groupPenalty(name) : 0);
  // Such as location.lat or photo_latitude.
  if (isCoordinate) return ranks.get(plainName(name.split(/[._ /]/).at(-1)!)) === 1 ? 1.5 : Infinity;
  // Such as taken_utc.
  const inUtc = /^(?:taken|time|uploaded)$/.test(field)
    ? ranks.get(plain.replace(/(?:utc|gmt)$/, ''))
    : undefined;
  if (inUtc !== undefined) return inUtc + 0.5;
  // Such as exif.DateTimeOriginal. Only the surest names count, and not under another thing, as owner.deleted is.
  const [, parents, key] = /^(.+)[./]([^./]+)$/.exec(name) ?? [];
  if (!key || ranks.get(plainName(key)) !== 0 || field === 'status' || OTHER_THING.test(parents))
    return Infinity;
  return field === 'taken' ? 0.5 : NESTED_RANK;
}

/** Of exiftool's groups, Composite has the signs applied, and EXIF is in every photo. */
function groupPenalty(name: string): number {
  const group = /^([\w-]+):/.exec(name)?.[1];
  return !group || group === 'Composite'
    ? 0
    : /^(?:exif|gps)/i.test(group)
      ? 0.1
      : group.startsWith('XMP')
        ? 0.2
        : 0.3;
}

/** Whether a row with these cells names the coordinates, as a header does. */
export function namesLocation(cells: string[], chosen?: Record<string, string>): boolean {
  const has = (field: Field): boolean =>
    cells.some(
      (name) => (chosen?.[field] && isSameName(name, chosen[field])) || rankOf(name, field) < Infinity,
    );
  return cells.length > 1 && ((has('latitude') && has('longitude')) || has('position'));
}

export function isUsualName(name: string): boolean {
  return FIELDS.some((field) => rankOf(name, field) < Infinity);
}

export function headerScore(names: string[], chosen?: Record<string, string>): number {
  return namesLocation(names, chosen) ? 1 + names.filter(isUsualName).length : 0;
}
