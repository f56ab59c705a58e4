import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatWish, parseWish } from './address.ts';
import type { Wish } from './wish.ts';

/** @param replaces The back button does not return to the wish before. */
export type SetWish = (wish: Wish, replaces?: boolean) => void;

/** Marks an entry of the history that has a panel open. The one before it is the same without the panel. */
const OVER_PANEL = 'panel';

/**
 * The wish lives after the `#`, which no server or proxy sees. The back button closes an open panel, or else undoes a
 * change.
 */
export function useAddress(): [Wish, SetWish] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => {
      const wish = parseWish(location.hash);
      // A link to a spot has no such entry before it yet.
      if (wish.spot && history.state !== OVER_PANEL) record(wish, true);
      setHash(location.hash);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const setWish: SetWish = (wish, replaces = false) => {
    record(wish, replaces);
    setHash(location.hash);
  };
  return [useMemo(() => parseWish(hash), [hash]), setWish];
}

function record(wish: Wish, replaces: boolean): void {
  const [before, after] = [parseWish(location.hash), wish].map((each) => formatWish({ ...each, spot: '' }));
  const isOpen = history.state === OVER_PANEL;
  if (isOpen && before === after)
    return wish.spot ? history.replaceState(OVER_PANEL, '', formatWish(wish)) : history.back();
  history[isOpen || replaces || before === after ? 'replaceState' : 'pushState'](null, '', after);
  if (wish.spot) history.pushState(OVER_PANEL, '', formatWish(wish));
}
