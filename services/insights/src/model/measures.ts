// The paper's two equations, and the contrast that the default method puts in place of the first.
import type { ConceptCounts } from '@forage/api';
import { sum } from '@forage/snapshot';

/** The prior is worth this many votes for each concept, shared out as the concepts occur in both groups. */
const PRIOR_VOTES = 2;

/** Equation 1, with p(c, l) and p(l) as shares of the photos of all sites. */
export function entropyBits(conceptPhotos: number, placePhotos: number, allPhotos: number): number {
  return conceptPhotos > 0 ? (conceptPhotos / allPhotos) * Math.log2(placePhotos / conceptPhotos) : 0;
}

/** Equation 2, with size(c) as the photo's number of concepts. Zero where it has no finite value. */
export function characteristicScore(likeCount: number, entropies: number[]): number {
  const meanEntropy = sum(entropies) / entropies.length;
  return likeCount > 1 && meanEntropy > 0 ? Math.log(likeCount) / meanEntropy : 0;
}

export interface Contrast {
  logOdds: number;
  /** The log-odds in standard errors. */
  z: number;
}

/**
 * How much likelier each concept is in one group than in another: log-odds with an informative Dirichlet prior
 * (Monroe, Colaresi and Quinn 2008, equations 16 to 22). A group that tags more gains nothing by it.
 * @param theirTotal All of the other group's votes, if it has concepts that are not listed.
 */
export function contrasts(ours: number[], theirs: number[], theirTotal = sum(theirs)): Contrast[] {
  const ourTotal = sum(ours);
  const priorTotal = PRIOR_VOTES * ours.length;
  return ours.map((ourVotes, concept) => {
    const pooled = ourVotes + theirs[concept];
    if (pooled === 0 || pooled === ourTotal + theirTotal) return { logOdds: 0, z: 0 };
    const prior = (priorTotal * pooled) / (ourTotal + theirTotal);
    const odds = (votes: number, total: number): number =>
      (votes + prior) / (total + priorTotal - votes - prior);
    const logOdds = Math.log(odds(ourVotes, ourTotal) / odds(theirs[concept], theirTotal));
    return { logOdds, z: logOdds / Math.sqrt(1 / (ourVotes + prior) + 1 / (theirs[concept] + prior)) };
  });
}

/** With nothing to compare with: what many people photograph, though not in every photo. */
export function salience({ photoCount, photos, photographers }: ConceptCounts): number[] {
  return photographers.map(
    (people, concept) => people && people * Math.log((photoCount + 1) / photos[concept]),
  );
}
