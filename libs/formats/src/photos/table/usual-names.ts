/**
 * The usual names of each field's column, in lower case and without punctuation. Names in one string fit equally
 * well, and better than those in the next.
 */
const USUAL_NAMES = {
  id: [
    'photoid imageid pictureid flickrid photovideoidentifier photoidentifier',
    'id',
    'guid postguid postid mediaid uuid',
  ],
  user: [
    'userid user owner ownerid ownernsid nsid usernsid authorid userguid photographer photographerid uid',
    'author username ownername photographername authorname uploader creator artist',
  ],
  latitude: ['geometrylatitude', 'latitude lat gpslatitude gpslat decimallatitude latdeg', 'y'],
  longitude: [
    'geometrylongitude',
    'longitude lon lng long gpslongitude gpslon gpslng decimallongitude londeg',
    'x',
  ],
  'latitude-ref': ['gpslatituderef latituderef latref lathemisphere latitudehemisphere latdir ns'],
  'longitude-ref': [
    'gpslongituderef longituderef lonref lngref longref lonhemisphere longitudehemisphere londir ew',
  ],
  position: ['latlon latlng latlong gpsposition wkt geometry geom'],
  'gps-status': ['gpsstatus'],
  accuracy: ['accuracy geoaccuracy locationaccuracy'],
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
  'taken-unknown': ['datetakenunknown takenunknown datestakenunknown'],
  'taken-granularity': ['datetakengranularity takengranularity datestakengranularity'],
  uploaded: [
    'dateupload dateuploaded uploaddate uploadtime uploaded uploadedat dateposted posted postpublishdate datesposted',
  ],
  views: ['views viewcount countviews numviews postviewscount'],
  likes: [
    'likes likecount faves favs favorite favorites favourite favourites countfaves favoritecount postlikecount',
  ],
  tags: ['tags usertags hashtags keywords', 'tag'],
  autotags: ['autotags'],
  title: ['title phototitle', 'name caption'],
  author: ['authorname ownername photographername', 'realname usernickname username author artist'],
  license: ['license licence licensename', 'licenseurl'],
  'page-url': ['pageurl photopage photopageurl', 'url link'],
  'image-url': ['imageurl downloadurl photourl', 'urlm', 'urlz', 'urlc', 'urll', 'urlo'],
  file: ['sourcefile filepath imagepath', 'filename file path'],
  media: ['media mediatype mimetype', 'type'],
  video: ['isvideo'],
  public: ['ispublic public privacy visibility visibilityispublic'],
  private: ['isprivate private'],
};

export type Field = keyof typeof USUAL_NAMES;
export const FIELDS = Object.keys(USUAL_NAMES) as Field[];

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
    .replace(/^\w+:|\([^(]*\)|[^\p{L}\p{N}]/gu, '');
}

/** How well a column's name fits a field: 0 is best, and Infinity not at all. */
export function rankOf(name: string, field: Field): number {
  const ranks = RANKS.get(field)!;
  const plain = plainName(name);
  const rank = ranks.get(plain);
  // Such as taken_utc.
  if (rank === undefined && (field === 'taken' || field === 'time' || field === 'uploaded'))
    return (ranks.get(plain.replace(/(?:utc|gmt)$/, '')) ?? Infinity) + 0.5;
  if (rank !== undefined || (field !== 'latitude' && field !== 'longitude')) return rank ?? Infinity;
  // Such as location.lat or photo_latitude.
  return ranks.get(plainName(name.split(/[._ ]/).at(-1)!)) === 1 ? 1.5 : Infinity;
}
