import { Evidence, type WordSets } from '@forage/api';
import type { Columns } from '@forage/snapshot';
import { type Contributors, MIN_CONTRIBUTORS } from './contributors.ts';
import { APP_TAG, compactLabel, FILTER_TAG, noiseDetector } from './labels.ts';
import { leaders } from './leaders.ts';
import { wordsAtSpots } from './words-at-spots.ts';
import { countWords, hasWords, keepWords, spellingsOfWord } from './words.ts';

/** A tag is an app's when this share of its users had it from there, and chance would seldom give that. */
const APP_SHARE = 0.7;
const MAX_APP_CHANCE = 0.01;
/** Only someone who tagged photos at this many spots shows whether a tag follows the subject. */
const MIN_SPOTS = 3;
/** A pasted tag is on at least this share of its users' photos, */
const PASTED_SHARE = 0.55;
/** and at most this many times likelier where someone else used it than anywhere. */
const PASTED_LIFT = 1.5;

/** The words that several people used, most used first, without those that an app added to their tags. */
export function commonWords(sets: Columns<WordSets>, contributors: Contributors): number[] {
  const users = contributors.countByWord(sets, contributors.rows);
  const common = leaders(users).filter((word) => users[word] >= MIN_CONTRIBUTORS);
  if (sets.evidence !== Evidence.USER_TAGS) return common;
  const isApp = sets.labels.map((label) => APP_TAG.test(label));
  if (!isApp.includes(true)) return common;

  // An app adds ordinary words of its own: "square", or a filter's name. They show only against other photos.
  const appRows = contributors.rows.filter((row) => countWords(sets, row, (word) => isApp[word]) > 0);
  const appUsers = contributors.countByWord(sets, appRows);
  const usualShare = contributors.count(appRows) / contributors.rowsByContributor.length;
  const isAdded = (word: number): boolean =>
    FILTER_TAG.test(compactLabel(sets.labels[word]))
      ? 2 * appUsers[word] >= users[word]
      : appUsers[word] >= APP_SHARE * users[word] && usualShare ** appUsers[word] <= MAX_APP_CHANCE;
  return common.filter((word) => !isAdded(word));
}

/**
 * The common words that name a subject. Of photographers' own tags, cameras, years and the place's name are left out,
 * with their synonyms in other languages.
 */
export function sharedWords(
  sets: Columns<WordSets>,
  contributors: Contributors,
  placeNames: string[],
): Columns<WordSets> {
  const common = commonWords(sets, contributors);
  if (sets.evidence !== Evidence.USER_TAGS) return keepWords(sets, common);
  const isNoise = noiseDetector(placeNames);
  return keepWords(
    sets,
    common.filter((word) => !spellingsOfWord(sets, word).some(isNoise)),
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
