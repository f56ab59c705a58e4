// A site's audiences and their best photos, by the default method and by the paper's.
import {
  Audience,
  type ConceptCounts,
  type FeaturedPhoto,
  type Portrait,
  type SpotCharacter,
} from '@forage/api';
import { wordsOf } from '@forage/content';
import { audienceMarks, type Audiences, countsOf, plainMarks } from './marks.ts';
import { characteristicScore, entropyBits } from './measures.ts';
import { shortlist } from './shortlist.ts';
import { photoMark, countConcepts, relative, type Survey } from './survey.ts';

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
  survey: Survey,
  audiences: Audience[],
  counts: ConceptCounts,
  spots: SpotCharacter[],
): Omit<Portrait, 'tooBrief'> {
  const { contributors, concepts, pasted, engagement, fitnessOf } = survey;
  const portrait = countAudiences(survey, audiences);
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
    return shortlist(survey, rows, scores, REPEAT_FACTOR);
  };
  const photosOf = (
    audience: Audience,
    popularity: 'localPopularity' | 'touristPopularity',
  ): FeaturedPhoto[] =>
    rank(
      rowsOf(survey, audiences, audience),
      audienceMarks(portrait, audience, pasted),
      spots.map((spot) => spot[popularity] ?? 0),
    );
  const allRows = contributors.rows;
  const spotPopularity = survey.spots.spots.map(({ popularity }) => popularity);
  return {
    ...portrait,
    localPhotos: photosOf(Audience.LOCALS, 'localPopularity'),
    touristPhotos: photosOf(Audience.TOURISTS, 'touristPopularity'),
    popularPhotos: engagement.some(Boolean)
      ? shortlist(
          survey,
          allRows,
          allRows.map((row) => fitnessOf(row) * (engagement[row] + Number.EPSILON)),
        )
      : rank(allRows, plainMarks(counts, pasted), spotPopularity),
  };
}

export function paperPortrait(survey: Survey, audiences: Audience[]): Omit<Portrait, 'tooBrief'> {
  const { snapshot, contributors, concepts } = survey;
  const portrait = countAudiences(survey, audiences);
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
      survey,
      rowsOf(survey, audiences, audience),
      concepts.vocabularySize ? byEquation : byLikes,
    );
  };
  return {
    ...portrait,
    localPhotos: photosOf(Audience.LOCALS),
    touristPhotos: photosOf(Audience.TOURISTS),
    popularPhotos: paperList(survey, contributors.rows, byLikes),
  };
}

/** The paper's thresholds hold wherever they leave a full list. */
function paperList(survey: Survey, rows: number[], scoreOf: (row: number) => number): FeaturedPhoto[] {
  const { viewCounts, likeCounts } = survey.snapshot;
  const liked = rows.filter((row) => likeCounts[row] > 1);
  const engaging = liked.filter(
    (row) => likeCounts[row] >= PAPER_MIN_COUNT && !(viewCounts[row] < PAPER_MIN_COUNT),
  );
  const list = shortlist(survey, engaging, engaging.map(scoreOf));
  return list.length >= PAPER_LIST_LENGTH ? list : shortlist(survey, liked, liked.map(scoreOf));
}

function countAudiences(survey: Survey, audiences: Audience[]): Audiences {
  return {
    audiences,
    localCounts: countConcepts(survey, rowsOf(survey, audiences, Audience.LOCALS)),
    touristCounts: countConcepts(survey, rowsOf(survey, audiences, Audience.TOURISTS)),
  };
}

function rowsOf({ snapshot, contributors }: Survey, audiences: Audience[], audience: Audience): number[] {
  return contributors.rows.filter((row) => audiences[snapshot.photographers[row]] === audience);
}
