// A site's audiences and their best photos, by the default method and by the paper's.
import {
  Audience,
  type ConceptCounts,
  type FeaturedPhoto,
  type Portrait,
  type SpotCharacter,
} from '@forage/api';
import { wordsOf } from '@forage/content';
import { countConcepts } from './concept-counts.ts';
import { audienceMarks, type Audiences, countsOf, photoMark, plainMarks, relative } from './marks.ts';
import { characteristicScore, entropyBits } from './measures.ts';
import { shortlist } from './shortlist.ts';
import type { SitePhotos } from './site-photos.ts';

/** The paper keeps photos with this many views and favourites, and shows this many in a list. */
const PAPER_MIN_COUNT = 10;
export const PAPER_LIST_LENGTH = 20;
/** Keeps one famous view from filling a list. */
export const REPEAT_FACTOR = 0.85;

/** Liked by many, of a subject that marks the audience, and from a place that it favors. */
export function highlightScore(engagement: number, conceptMark: number, spotMark = 0): number {
  return Math.sqrt(0.25 + engagement) * (0.1 + conceptMark + 0.5 * Math.sqrt(spotMark));
}

export function contrastPortrait(
  sitePhotos: SitePhotos,
  audiences: Audience[],
  counts: ConceptCounts,
  spots: SpotCharacter[],
): Omit<Portrait, 'tooBrief'> {
  const { contributors, concepts, pasted, engagement, fitnessOf } = sitePhotos;
  const portrait = countAudiences(sitePhotos, audiences);
  const rank = (rows: number[], conceptMarks: number[], spotMarks: number[]): FeaturedPhoto[] => {
    const marks = relative(conceptMarks);
    const markOf = (concept: number): number => marks[concept];
    const scores = rows.map(
      (row) =>
        fitnessOf(row) *
        highlightScore(
          engagement[row],
          photoMark(concepts, row, markOf),
          spotMarks[contributors.photoSpots[row]],
        ),
    );
    return shortlist(sitePhotos, rows, scores, REPEAT_FACTOR);
  };
  const photosOf = (
    audience: Audience,
    popularity: 'localPopularity' | 'touristPopularity',
  ): FeaturedPhoto[] =>
    rank(
      rowsOf(sitePhotos, audiences, audience),
      audienceMarks(portrait, audience, pasted),
      spots.map((spot) => spot[popularity] ?? 0),
    );
  const allRows = contributors.rows;
  const spotPopularity = sitePhotos.spots.spots.map(({ popularity }) => popularity);
  return {
    ...portrait,
    localPhotos: photosOf(Audience.LOCALS, 'localPopularity'),
    touristPhotos: photosOf(Audience.TOURISTS, 'touristPopularity'),
    popularPhotos: engagement.some(Boolean)
      ? shortlist(
          sitePhotos,
          allRows,
          allRows.map((row) => fitnessOf(row) * (engagement[row] + Number.EPSILON)),
        )
      : rank(allRows, plainMarks(counts, pasted), spotPopularity),
  };
}

export function paperPortrait(sitePhotos: SitePhotos, audiences: Audience[]): Omit<Portrait, 'tooBrief'> {
  const { snapshot, contributors, concepts } = sitePhotos;
  const portrait = countAudiences(sitePhotos, audiences);
  const byLikes = (row: number): number => characteristicScore(snapshot.likeCounts[row], [1]);
  const photosOf = (audience: Audience): FeaturedPhoto[] => {
    const { photoCount, photos } = countsOf(portrait, audience);
    const entropies = photos.map((count) => entropyBits(count, photoCount, photoCount));
    const byEquation = (row: number): number =>
      characteristicScore(
        snapshot.likeCounts[row],
        wordsOf(concepts, row).map((concept) => entropies[concept]),
      );
    return paperList(
      sitePhotos,
      rowsOf(sitePhotos, audiences, audience),
      concepts.vocabularySize ? byEquation : byLikes,
    );
  };
  return {
    ...portrait,
    localPhotos: photosOf(Audience.LOCALS),
    touristPhotos: photosOf(Audience.TOURISTS),
    popularPhotos: paperList(sitePhotos, contributors.rows, byLikes),
  };
}

/** The paper's thresholds hold wherever they leave a full list. */
function paperList(
  sitePhotos: SitePhotos,
  rows: number[],
  scoreOf: (row: number) => number,
): FeaturedPhoto[] {
  const { viewCounts, likeCounts } = sitePhotos.snapshot;
  const liked = rows.filter((row) => likeCounts[row] > 1);
  const engaging = liked.filter(
    (row) => likeCounts[row] >= PAPER_MIN_COUNT && !(viewCounts[row] < PAPER_MIN_COUNT),
  );
  const list = shortlist(sitePhotos, engaging, engaging.map(scoreOf));
  return list.length >= PAPER_LIST_LENGTH ? list : shortlist(sitePhotos, liked, liked.map(scoreOf));
}

function countAudiences(sitePhotos: SitePhotos, audiences: Audience[]): Audiences {
  return {
    audiences,
    localCounts: countConcepts(sitePhotos, rowsOf(sitePhotos, audiences, Audience.LOCALS)),
    touristCounts: countConcepts(sitePhotos, rowsOf(sitePhotos, audiences, Audience.TOURISTS)),
  };
}

function rowsOf({ snapshot, contributors }: SitePhotos, audiences: Audience[], audience: Audience): number[] {
  return contributors.rows.filter((row) => audiences[snapshot.photographers[row]] === audience);
}
