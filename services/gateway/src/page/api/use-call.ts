import { ForageError } from '@forage/api';
import { useEffect, useState } from 'preact/hooks';
import { useConnection } from './connection.ts';
import { isLasting } from './errors.ts';

/** How soon the page learns of a new site, model version, guide or map. */
export const REFRESH_MS = 5000;

export interface CallState<Value> {
  /** The last answer stays while the next one loads, so that nothing flickers. */
  value?: Value;
  error?: ForageError;
  isLoading: boolean;
}

interface Outcome<Value> {
  key?: string;
  /** The key, less the attempt. */
  question?: string;
  value?: Value;
  error?: ForageError;
}

/**
 * Makes a call whenever its inputs change, and cancels the one before. Without a call there is no value.
 * A call that may yet succeed is tried again by itself.
 * @param refreshMs Repeats it at this interval. A repeat that fails leaves the last answer in place.
 */
export function useCall<Value>(
  call: ((options: { signal: AbortSignal }) => Promise<Value>) | undefined,
  inputs: unknown[],
  refreshMs?: number,
): CallState<Value> {
  const { attempt } = useConnection();
  const [outcome, setOutcome] = useState<Outcome<Value>>({});
  const question = JSON.stringify(inputs);
  const key = call && `${attempt} ${question}`;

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
      setOutcome((last) => ({
        key,
        question,
        value: last.question === question ? last.value : undefined,
        ...next,
      }));
      if (refreshMs || (next.error && !isLasting(next.error)))
        timer = window.setTimeout(() => void run(), refreshMs ?? REFRESH_MS);
    };
    void run();
    return () => (cancellation.abort(), clearTimeout(timer));
  }, [key]);

  const isLoading = outcome.key !== key;
  return {
    value: call && outcome.value,
    error: isLoading ? undefined : outcome.error,
    isLoading,
  };
}
