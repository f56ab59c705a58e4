import type { Guide, Site } from '@forage/api';
import { useEffect, useRef, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { REFRESH_MS, useCall } from '../api/use-call.ts';

/**
 * A site's guide, and a value that changes whenever its spots and walks may have. That is unset until the guide has
 * come, or everything would be asked twice.
 */
export function useSiteRevision({ siteId, servingVersion }: Site): { guide?: Guide; revision?: string } {
  const { value: guide, error } = useCall(
    (options) => forage.guides.getGuide({ siteId }, options),
    [],
    REFRESH_MS,
  );
  const hasAnswer = useRef(false);
  hasAnswer.current ||= !!(guide ?? error);
  const stored = hasAnswer.current
    ? JSON.stringify([servingVersion, guide?.revision, guide?.updateTime])
    : undefined;

  // A planner follows a change a moment after it is stored, so the page asks once more.
  const [repeatCount, setRepeatCount] = useState(0);
  const first = useRef(stored);
  first.current ??= stored;
  useEffect(() => {
    if (stored === first.current) return undefined;
    const timer = setTimeout(() => setRepeatCount(repeatCount + 1), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [stored]);
  return { guide, revision: stored && `${stored} ${repeatCount}` };
}
