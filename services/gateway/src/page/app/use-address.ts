import { useEffect, useMemo, useState } from 'preact/hooks';
import { formatWish, parseWish, type Wish } from './wish.ts';

/** The wish lives after the `#`, which no server or proxy sees. The back button undoes a change. */
export function useAddress(): [Wish, (wish: Wish) => void] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return [useMemo(() => parseWish(hash), [hash]), (wish) => setHash((location.hash = formatWish(wish)))];
}
