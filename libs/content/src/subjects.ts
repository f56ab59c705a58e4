import { Evidence, type WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import { type Contributors, MIN_CONTRIBUTORS } from './contributors.ts';
import { APP_TAG, noiseDetector } from './labels.ts';
import { leaders } from './leaders.ts';
import { wordsAtSpots } from './words-at-spots.ts';
import { countWords, hasWords, keepWords } from './words.ts';

/** A tag is an app's when this share of its users had it from there, and few people used the app at all. */
const APP_SHARE = 0.7;
const MAX_APP_USERS_SHARE = 0.2;
/** Only someone who tagged photos at this many spots shows whether a tag follows the subject. */
const MIN_SPOTS = 3;
/** A pasted tag is on at least this share of its users' photos, */
const PASTED_SHARE = 0.55;
/** and at most this many times likelier where someone else used it than anywhere. */
const PASTED_LIFT = 1.5;

/**
 * The words that several people used, most used first. Of photographers' own tags, cameras, years and the
 * place's name are left out too.
 */
export function sharedWords(
  sets: Columns<WordSets>,
  contributors: Contributors,
  placeNames: string[],
): Columns<WordSets> {
  const users = contributors.countByWord(sets, contributors.rows);
  const shared = leaders(users).filter((word) => users[word] >= MIN_CONTRIBUTORS);
  if (sets.evidence !== Evidence.USER_TAGS) return keepWords(sets, shared);
  const isNoise = noiseDetector(placeNames);
  const appUsers = usersThroughApps(sets, contributors);
  return keepWords(
    sets,
    shared.filter((word) => !isNoise(sets.labels[word]) && appUsers[word] < APP_SHARE * users[word]),
  );
}

/** An app adds ordinary words of its own: "square", or a filter's name. They show only against other photos. */
function usersThroughApps(sets: Columns<WordSets>, contributors: Contributors): Uint32Array {
  const isApp = sets.labels.map((label) => APP_TAG.test(label));
  const usesApp = (row: number): boolean => countWords(sets, row, (word) => isApp[word]) > 0;
  const rows = isApp.includes(true) ? contributors.rows.filter(usesApp) : [];
  return contributors.countByWord(
    sets,
    contributors.count(rows) < MAX_APP_USERS_SHARE * contributors.rowsByContributor.length ? rows : [],
  );
}

/**
 * The tags that people put on whole albums, all over the site: the region's name, the occasion. No list of
 * names could hold them all, but their use gives them away.
 */
export function pastedWords(sets: Columns<WordSets>, contributors: Contributors): Set<number> {
  if (sets.evidence !== Evidence.USER_TAGS) return new Set();
  const { taggerCounts, totals, agreements } = wordsAtSpots(sets, contributors);
  const totalTaggers = taggerCounts.reduce((sum, taggerCount) => sum + taggerCount, 0);
  return new Set(
    leaders(albumShares(sets, contributors).map((share) => Number(share >= PASTED_SHARE))).filter(
      (word) => agreements[word] * totalTaggers <= PASTED_LIFT * totals[word],
    ),
  );
}

/** For each word, the mean share of a user's tagged photos that carry it. Zero where too few show. */
function albumShares(sets: Columns<WordSets>, { rowsByContributor, photoSpots }: Contributors): Float64Array {
  const { vocabularySize, offsets, words } = sets;
  const shares = new Float64Array(vocabularySize);
  const users = new Uint32Array(vocabularySize);
  const lastContributors = new Int32Array(vocabularySize).fill(-1);
  rowsByContributor.forEach((all, contributor) => {
    const rows = all.filter((row) => hasWords(sets, row));
    if (new Set(rows.map((row) => photoSpots[row])).size < MIN_SPOTS) return;
    for (const row of rows) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        shares[words[at]] += 1 / rows.length;
        if (lastContributors[words[at]] !== contributor) users[words[at]]++;
        lastContributors[words[at]] = contributor;
      }
    }
  });
  return shares.map((sum, word) => (users[word] >= MIN_CONTRIBUTORS ? sum / users[word] : 0));
}
