// The last walk stays on the device. One that starts or ends at the visitor's position goes with the tab.
import { Walk } from '@forage/api';

const KEY = 'forage.walk';

let hasFailedToWrite = false;

export function keepWalk(request: object, walk: Walk, holdsPosition: boolean): void {
  const storage = holdsPosition ? sessionStorage : localStorage;
  try {
    storage.setItem(KEY, JSON.stringify([JSON.stringify(request), walkToText(walk)]));
    hasFailedToWrite = false;
  } catch {
    hasFailedToWrite = true;
  }
}

/** False when the device had no room for it. */
export function isLastWalkKept(): boolean {
  return !hasFailedToWrite;
}

export function recallWalk(request: object): Walk | undefined {
  for (const storage of [sessionStorage, localStorage]) {
    const [asked, text] = JSON.parse(storage.getItem(KEY) ?? '[]') as string[];
    if (asked === JSON.stringify(request)) return walkFromText(text);
  }
  return undefined;
}

export function walkToText(walk: Walk): string {
  return Buffer.from(Walk.encode(walk).finish()).toString('base64');
}

export function walkFromText(text: string): Walk {
  return Walk.decode(Buffer.from(text, 'base64'));
}
