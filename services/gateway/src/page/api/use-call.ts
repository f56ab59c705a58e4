import { ForageError } from '@forage/api';
import { useEffect, useState } from 'preact/hooks';

/** How soon the page learns of a new site, model version, guide or map. */
export const REFRESH_MS = 5000;

export interface CallState<Value> {
  /** The last answer stays while the next one loads, so that nothing flickers. */
  value?: Value;
  error?: ForageError;
  isLoading: boolean;
  retry: () => void;
}

interface Outcome<Value> {
  key?: string;
  value?: Value;
  error?: ForageError;
}

/**
 * Makes a call whenever its inputs change, and cancels the one before. Without a call there is no value.
 * @param refreshMs Repeats it at this interval. A repeat that fails leaves the last answer in place.
 */
export function useCall<Value>(
  call: ((options: { signal: AbortSignal }) => Promise<Value>) | undefined,
  inputs: unknown[],
  refreshMs?: number,
): CallState<Value> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const key = call && JSON.stringify([inputs, attempt]);

  useEffect(() => {
    if (!call) return setOutcome({});
    const cancellation = new AbortController();
    const { signal } = cancellation;
    let timer: number | undefined;
    const run = async (): Promise<void> => {
      const next: Outcome<Value> = await call({ signal }).then(
        (value) => ({ value }),
        (error: unknown) => ({ error: ForageError.from(error) }),
      );
      if (signal.aborted) return;
      setOutcome((last) => ({ key, value: last.key === key ? last.value : undefined, ...next }));
      if (refreshMs) timer = window.setTimeout(() => void run(), refreshMs);
    };
    void run();
    return () => (cancellation.abort(), clearTimeout(timer));
  }, [key]);

  const isLoading = outcome.key !== key;
  return {
    value: call && outcome.value,
    error: isLoading ? undefined : outcome.error,
    isLoading,
    retry: () => setAttempt(attempt + 1),
  };
}
