// Joins the two papers: who photographs each spot, what they see there, and the photos that show it.
import { Audience, type SpotCharacter } from '@forage/api';
import { bestByDistinctContributors, compactLabel, leaders, wordsAtSpots } from '@forage/content';
import { sum } from '@forage/snapshot';
import { countOf, MIN_AUDIENCE } from './audiences.ts';
import { photoMark, relative } from './marks.ts';
import type { SitePhotos } from './site-photos.ts';

/** A spot's audience is taken to be the site's, with the weight of this many photographers. */
export const PRIOR_PHOTOGRAPHERS = 4;
const MIN_SPOT_CONTRIBUTORS = 2;
/** Lets the commonest concept mark a spot that nothing sets apart, such as a site's only one. */
const MIN_LOG_LIFT = 0.05;
const CONCEPT_COUNT = 6;
const PHOTO_COUNT = 5;

export function spotCharacters(sitePhotos: SitePhotos, audiences: Audience[]): SpotCharacter[] {
  const { snapshot, contributors, concepts, engagement, fitnessOf, feature } = sitePhotos;
  const visitors = contributors.rowsBySpot.map((rows) =>
    [...new Set(rows.map((row) => snapshot.photographers[row]))].map((person) => audiences[person]),
  );
  const [locals, tourists] = [Audience.LOCALS, Audience.TOURISTS].map((audience) =>
    visitors.map((here) => countOf(here, audience)),
  );
  const [localPopularity, touristPopularity] = [
    countOf(audiences, Audience.LOCALS) >= MIN_AUDIENCE ? popularityAmong(sitePhotos, locals, tourists) : [],
    countOf(audiences, Audience.TOURISTS) >= MIN_AUDIENCE
      ? popularityAmong(sitePhotos, tourists, locals)
      : [],
  ];
  const marksAt = spotMarker(sitePhotos);

  return contributors.rowsBySpot.map((rows, spot) => {
    const marks = marksAt(spot);
    const markOf = (concept: number): number => marks.get(concept) ?? 0;
    const leading = withoutVariants([...marks.keys()].slice(0, 2 * CONCEPT_COUNT), concepts.labels).slice(
      0,
      CONCEPT_COUNT,
    );
    const scoreOf = (row: number): number =>
      fitnessOf(row) * (0.5 + engagement[row]) * (0.25 + photoMark(concepts, row, markOf));
    return {
      name: '',
      concepts: leading.map((concept) => concepts.labels[concept]),
      localShare:
        locals[spot] + tourists[spot] > 0 ? locals[spot] / (locals[spot] + tourists[spot]) : undefined,
      localPopularity: localPopularity[spot],
      touristPopularity: touristPopularity[spot],
      photos: bestByDistinctContributors(rows, contributors.ofRow, scoreOf, PHOTO_COUNT).map(
        ({ row, score }) => feature(row, score),
      ),
    };
  });
}

/** Each spot's popularity, times the audience's smoothed share of it. */
function popularityAmong({ spots }: SitePhotos, ours: number[], theirs: number[]): number[] {
  if (sum(ours) === 0) return [];
  const prior = (PRIOR_PHOTOGRAPHERS * sum(ours)) / (sum(ours) + sum(theirs));
  return relative(
    spots.spots.map(
      ({ popularity }, spot) =>
        (popularity * (ours[spot] + prior)) / (ours[spot] + theirs[spot] + PRIOR_PHOTOGRAPHERS),
    ),
  );
}

/**
 * A concept marks a spot by its votes there, times the log of how much commoner it is there than at all spots.
 * People agree on a place's name and not on "sky", so a concept also counts by how well they agree on it.
 * Gives the concepts that mark a spot at all, best first.
 */
function spotMarker({ contributors, concepts, pasted }: SitePhotos): (spot: number) => Map<number, number> {
  const { taggerCounts, totals, agreements } = wordsAtSpots(concepts, contributors);
  const totalTaggers = sum(taggerCounts);
  const countAt = contributors.wordCounter(concepts);
  return (spot) => {
    const { words, counts } = countAt(contributors.rowsBySpot[spot]);
    const marks = Array.from(words, (concept, at) => {
      const count = counts[at];
      if (count < MIN_SPOT_CONTRIBUTORS || pasted.has(concept)) return 0;
      const lift = count / taggerCounts[spot] / (totals[concept] / totalTaggers);
      return (count - 1) * Math.max(MIN_LOG_LIFT, Math.log(lift)) * Math.sqrt(agreements[concept]);
    });
    const scaled = relative(marks);
    return new Map(leaders(scaled).map((at) => [words[at], scaled[at]]));
  };
}

/** Drops "semper" after "semperoper", and "dwellings" after "dwelling". */
function withoutVariants(ranked: number[], labels: string[]): number[] {
  const compact = ranked.map((concept) => compactLabel(labels[concept]));
  return ranked.filter(
    (_, rank) =>
      !compact.slice(0, rank).some((above) => above.includes(compact[rank]) || compact[rank].includes(above)),
  );
}
