// The visitor's position. The browser is asked for it only when she presses a button.
import type { Point } from '@forage/geo';
import { useEffect, useState } from 'preact/hooks';

export interface OwnPosition {
  /** Only while it is followed. */
  position: Point | undefined;
  isFollowed: boolean;
  setFollowed: (isFollowed: boolean) => void;
  /** Asks once. */
  locate: (onFound: (point: Point) => void) => void;
  isLocating: boolean;
  problem: string | undefined;
}

const OPTIONS: PositionOptions = { enableHighAccuracy: true, timeout: 20_000 };

/** @param mayFollow Otherwise it is not followed, whatever she chose earlier. */
export function useOwnPosition(mayFollow: boolean): OwnPosition {
  const [isFollowed, setFollowed] = useState(false);
  const [position, setPosition] = useState<Point>();
  const [isLocating, setLocating] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!isFollowed || !mayFollow) return undefined;
    setProblem(undefined);
    const watch = navigator.geolocation.watchPosition(
      (found) => (setPosition(pointOf(found)), setProblem(undefined)),
      (error) => {
        setPosition(undefined);
        setProblem(problemOf(error));
        if (error.code === error.PERMISSION_DENIED) setFollowed(false);
      },
      // Without a timeout, since standing still brings no news.
      { ...OPTIONS, timeout: undefined },
    );
    return () => (navigator.geolocation.clearWatch(watch), setPosition(undefined));
  }, [isFollowed, mayFollow]);

  const locate: OwnPosition['locate'] = (onFound) => {
    setLocating(true);
    setProblem(undefined);
    navigator.geolocation.getCurrentPosition(
      (found) => (setLocating(false), onFound(pointOf(found))),
      (error) => (setLocating(false), setProblem(problemOf(error))),
      OPTIONS,
    );
  };
  return { position, isFollowed, setFollowed, locate, isLocating, problem };
}

function pointOf({ coords: { latitude, longitude } }: GeolocationPosition): Point {
  return { latitude, longitude };
}

function problemOf(error: GeolocationPositionError): string {
  if (!isSecureContext) return 'Browsers give your position only to a page that is served over HTTPS.';
  return error.code === error.PERMISSION_DENIED
    ? 'This page may not know your position. Allow that in your browser, or go on without it.'
    : 'Your device cannot find its position just now.';
}
