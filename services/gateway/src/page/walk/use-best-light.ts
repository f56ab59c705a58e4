import type { ForageError } from '@forage/api';
import { formatMonths } from '@forage/time/months';
import { useEffect, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { startOf } from '../app/wish.ts';
import { siteMinute } from '../parts/wording.ts';

interface BestLight {
  start: () => void;
  isLoading: boolean;
  error?: ForageError;
  /** About the time that was found, while the walk starts then. */
  notes: string[];
}

/** Moves the walk to the best time of its day. Any other change to the request meanwhile calls the search off. */
export function useBestLight(): BestLight {
  const { site, wish, change, plan } = useWorkspace();
  const [askedKey, setAskedKey] = useState<string>();
  const [found, setFound] = useState<{ at: string; notes: string[] }>();
  const walk = { ...plan.request, localStartTime: '', alternativeCount: 0, plannedSpotIds: [] };
  const date = startOf(wish, site).day;
  const { value, isLoading, error } = useCall(
    askedKey === plan.key ? (options) => forage.planner.suggestStartTime({ walk, date }, options) : undefined,
    [],
  );
  useEffect(() => {
    if (!value) return;
    const at = siteMinute(site, value.walk!.startTime!);
    const months =
      value.bestMonths.length > 0
        ? [`People photograph these sights most in ${formatMonths(value.bestMonths)}.`]
        : [];
    setAskedKey(undefined);
    setFound({ at, notes: [...value.notices.map(({ message }) => message), ...months] });
    change({ at });
  }, [value]);
  return {
    start: () => setAskedKey(plan.key),
    isLoading,
    error,
    notes: found?.at === wish.at ? found.notes : [],
  };
}
