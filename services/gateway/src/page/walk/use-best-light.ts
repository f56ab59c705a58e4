import type { ForageError } from '@forage/api';
import { useEffect, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { requestOf, type Wish } from '../app/wish.ts';
import { siteMinute } from '../parts/wording.ts';

/** Moves the walk to the best time of its day. Any other change to the wish meanwhile calls the search off. */
export function useBestLight(date: string): { start: () => void; isLoading: boolean; error?: ForageError } {
  const { site, wish, change } = useWorkspace();
  const [asked, setAsked] = useState<Wish>();
  const isWanted = JSON.stringify(asked) === JSON.stringify(wish);
  const walk = { ...requestOf(wish), localStartTime: '', alternativeCount: 0 };
  const { value, isLoading, error, retry } = useCall(
    isWanted ? (options) => forage.planner.suggestStartTime({ walk, date }, options) : undefined,
    [],
  );
  useEffect(() => {
    if (!value) return;
    setAsked(undefined);
    change({ at: siteMinute(site, value.walk!.startTime!) });
  }, [value]);
  return { start: () => (setAsked(wish), retry()), isLoading, error };
}
