import { useState } from 'preact/hooks';

/** State that survives a reload, and goes when the browser's tab is closed. */
export function useTabState<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(
    () => (JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined) as Value | undefined,
  );
  const set = (next: Value | undefined): void => {
    sessionStorage.setItem(key, JSON.stringify(next ?? null));
    setValue(next);
  };
  return [value, set];
}
