// The sights where locals and tourists differ most.
import {
  Audience,
  type AudienceCounts,
  photographerCountOf,
  type Sight,
  type SightAudiences,
} from '@forage/api';
import { MIN_GROUP, ROUNDING_ERROR } from '../selection/disclosure.ts';
import { discoveryThreshold, logUpperTail, wilsonInterval } from './binomial.ts';
import type { HeadCounts } from './head-counts.ts';

/** A smaller number may be one outing of one club. */
export const MIN_JUDGED = 10;
/** For one sight, and as the share of the clear findings that may be false. */
const ERROR_RATE = 0.05;

interface Lead {
  audience: Audience;
  /** The log of the two-sided p-value. */
  logP: number;
}

/** @param mayJudge Both audiences are large enough to speak for. */
export function compareAtSights(
  sights: Sight[],
  heads: HeadCounts,
  mayJudge: boolean,
): { visits: AudienceCounts; sights: SightAudiences[] } {
  const { photos, isRounded } = heads.selection;
  const visitors = sights.map(({ spotIds }) =>
    heads.audiencesIn(spotIds.flatMap((spotId) => photos.headRowsBySpot.get(spotId)!)),
  );
  const visits = heads.count(visitors.flat());
  const error = isRounded ? ROUNDING_ERROR : 0;
  const shown = sights.flatMap((sight, index) => {
    if (visitors[index].length < (isRounded ? MIN_GROUP : 1)) return [];
    const photographers = heads.count(visitors[index]);
    return { sight, photographers, lead: mayJudge ? leadAt(photographers, visits, error) : undefined };
  });
  const threshold = discoveryThreshold(
    shown.flatMap(({ lead }) => (lead ? Math.exp(lead.logP) : [])),
    ERROR_RATE,
  );
  return {
    visits,
    sights: shown
      .map(({ lead, ...rest }) => ({
        ...rest,
        lead: lead && Math.exp(lead.logP) <= ERROR_RATE ? lead : undefined,
      }))
      .sort(
        (first, second) =>
          (first.lead?.logP ?? 0) - (second.lead?.logP ?? 0) ||
          photographerCountOf(second.photographers) - photographerCountOf(first.photographers),
      )
      .map(({ sight: { sightId, displayName, nameGuessed, location }, photographers, lead }) => ({
        sightId,
        displayName,
        nameGuessed,
        location,
        photographers,
        ...intervalOf(photographers, error),
        favoredBy: lead?.audience ?? Audience.UNSPECIFIED,
        clear: lead !== undefined && Math.exp(lead.logP) <= threshold,
      })),
  };
}

/** Sets a sight's share of locals against that of all visits. Rounded counts are taken at their least favorable. */
function leadAt(here: AudienceCounts, visits: AudienceCounts, error: number): Lead | undefined {
  const { localCount, touristCount } = here;
  if (localCount + touristCount < MIN_JUDGED || !visits.localCount || !visits.touristCount) return undefined;
  const expected = visits.localShare!;
  const [audience, ours, theirs, chance] =
    here.localShare! > expected
      ? [Audience.LOCALS, localCount, touristCount, expected]
      : [Audience.TOURISTS, touristCount, localCount, 1 - expected];
  return { audience, logP: Math.min(0, Math.LN2 + logUpperTail(ours - error, ours + theirs, chance)) };
}

function intervalOf(
  { localCount, touristCount, localShare }: AudienceCounts,
  error: number,
): Pick<SightAudiences, 'localShareLow' | 'localShareHigh'> {
  if (localShare === undefined) return {};
  const trials = localCount + touristCount;
  return {
    localShareLow: wilsonInterval(Math.max(0, localCount - error), trials)[0],
    localShareHigh: wilsonInterval(Math.min(trials, localCount + error), trials)[1],
  };
}
