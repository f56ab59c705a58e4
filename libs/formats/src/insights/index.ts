// What locals and tourists photograph, as tables for a spreadsheet. A share runs from 0 to 1, and is empty when unknown.
import {
  Audience,
  type AudienceComparison,
  type AudienceCounts,
  type Character,
  type SiteComparison,
} from '@forage/api';
import { csvLines } from '../write-csv.ts';
import { geoJsonPoint } from '../write-geojson.ts';

export type Breakdown = 'sight' | 'month' | 'year';

const COUNT_HEADINGS = ['localCount', 'touristCount', 'unknownCount', 'localShare'];

const short = (value: number | undefined): number | undefined => value && Number(value.toPrecision(4));
const nameOf = (audience: Audience): string => (audience ? Audience[audience].toLowerCase() : '');

function countCells({ localCount, touristCount, unknownCount, localShare }: AudienceCounts): unknown[] {
  return [localCount, touristCount, unknownCount, short(localShare)];
}

export function writeAudiences(sites: AudienceComparison[], by: Breakdown): string {
  if (by === 'sight') return writeSightAudiences(sites);
  const rows = sites.flatMap((site) =>
    site[`${by}s`].map(({ number, photographers }) => [site.siteId, number, ...countCells(photographers!)]),
  );
  return csvLines([['siteId', by, ...COUNT_HEADINGS], ...rows]);
}

function writeSightAudiences(sites: AudienceComparison[]): string {
  const rows = sites.flatMap(({ siteId, sights, visits, attribution }) =>
    sights.map((sight) => [
      siteId,
      sight.sightId,
      sight.displayName,
      sight.nameGuessed,
      ...geoJsonPoint(sight.location!).coordinates.toReversed(),
      ...countCells(sight.photographers!),
      ...[sight.localShareLow, sight.localShareHigh, visits!.localShare].map(short),
      nameOf(sight.favoredBy),
      sight.clear,
      attribution,
    ]),
  );
  return csvLines([
    [
      ...['siteId', 'sightId', 'name', 'nameGuessed', 'latitude', 'longitude'].concat(COUNT_HEADINGS),
      'localShareLow',
      'localShareHigh',
      'localShareOfAllVisits',
      'favoredBy',
      'clear',
      'attribution',
    ],
    ...rows,
  ]);
}

export function writeCharacter({ siteId, localConcepts, touristConcepts, concepts }: Character): string {
  const rows = Object.entries({ locals: localConcepts, tourists: touristConcepts, all: concepts }).flatMap(
    ([audience, list]) =>
      list.map((concept, index) => [
        siteId,
        audience,
        index + 1,
        concept.label,
        concept.photographerCount,
        concept.photoCount,
        ...[concept.score, concept.localShare, concept.touristShare].map(short),
      ]),
  );
  const headings = ['siteId', 'audience', 'rank', 'concept', 'photographerCount', 'photoCount', 'score'];
  return csvLines([[...headings, 'localShare', 'touristShare'], ...rows]);
}

export function writeConceptDifferences({ site, otherSite, concepts }: SiteComparison): string {
  const rows = concepts.flatMap((concept) => [
    [site!.siteId, concept.label, concept.photographerCount, short(concept.share)],
    [otherSite!.siteId, concept.label, concept.otherPhotographerCount, short(concept.otherShare)],
  ]);
  return csvLines([['siteId', 'concept', 'photographerCount', 'share'], ...rows]);
}
