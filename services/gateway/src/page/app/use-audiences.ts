import type { AudienceComparison } from '@forage/api';
import { useRef } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';

const SIGHT_COUNT = 10;

/** The first view does without it, so it is asked for only once it has been needed. */
export function useAudiences(
  siteId: string,
  revision: string | undefined,
  isNeeded: boolean,
): AudienceComparison | undefined {
  const wasNeeded = useRef(false);
  wasNeeded.current ||= isNeeded;
  return useCall(
    revision && wasNeeded.current
      ? (options) => forage.insights.compareAudiences({ siteId, pageSize: SIGHT_COUNT }, options)
      : undefined,
    [revision],
  ).value;
}
