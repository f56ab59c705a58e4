import type { Place, TimeWindow } from '../problem.ts';

const ALWAYS: readonly TimeWindow[] = [{ openSeconds: 0, closeSeconds: Infinity }];

/** Every place's windows, sorted and merged. Those of `place` are `first[place]` up to `first[place + 1]`. */
export class Windows {
  readonly first: Int32Array;
  readonly openSeconds: Float64Array;
  readonly closeSeconds: Float64Array;

  constructor(places: readonly Place[]) {
    const opens: number[] = [];
    const closes: number[] = [];
    this.first = new Int32Array(places.length + 1);
    places.forEach(({ windows }, place) => {
      const sorted = windows?.length ? windows.toSorted((a, b) => a.openSeconds - b.openSeconds) : ALWAYS;
      for (const { openSeconds, closeSeconds } of sorted) {
        const last = closes.length - 1;
        if (last >= this.first[place] && openSeconds <= closes[last]) {
          closes[last] = Math.max(closes[last], closeSeconds);
        } else {
          opens.push(openSeconds);
          closes.push(closeSeconds);
        }
      }
      this.first[place + 1] = opens.length;
    });
    this.openSeconds = new Float64Array(opens);
    this.closeSeconds = new Float64Array(closes);
  }

  isAlwaysOpen(place: number, untilSeconds: number): boolean {
    const window = this.first[place];
    return this.openSeconds[window] <= 0 && this.closeSeconds[window] >= untilSeconds;
  }

  /** The first open moment at or after `seconds`, or Infinity. */
  earliestBegin(place: number, seconds: number): number {
    for (let window = this.first[place]; window < this.first[place + 1]; window++) {
      if (seconds <= this.closeSeconds[window]) return Math.max(seconds, this.openSeconds[window]);
    }
    return Infinity;
  }

  /** The last open moment at or before `seconds`, or -Infinity. */
  latestBegin(place: number, seconds: number): number {
    for (let window = this.first[place + 1] - 1; window >= this.first[place]; window--) {
      if (seconds >= this.openSeconds[window]) return Math.min(seconds, this.closeSeconds[window]);
    }
    return -Infinity;
  }
}
