import { gainAfter, type Spot, type Stop, toSeconds } from '@forage/api';
import { formatDuration } from '@forage/time/duration';
import type { JSX } from 'preact';
import { useWorkspace } from '../app/context.ts';
import { capitalized, duration, minutesLabel } from '../parts/wording.ts';
import { stayMinutes } from '../walk/minutes.ts';

const [WIDTH, HEIGHT, HEADROOM] = [300, 84, 8];
const STEP_COUNT = 60;

/** Equation 12, with the walk's stay marked on it, or else the average one. */
export function GainChart({ spot, stop }: { spot: Spot; stop: Stop | undefined }): JSX.Element {
  const { staysAssumed } = useWorkspace();
  const stay = stop?.stayDuration ?? spot.meanStayDuration;
  const staySeconds = toSeconds(stay);
  const spanSeconds = 120 * Math.ceil(Math.max(staySeconds, toSeconds(spot.meanStayDuration)) / 60);
  const x = (seconds: number): number => (WIDTH * seconds) / spanSeconds;
  const y = (seconds: number): number =>
    HEIGHT -
    ((HEIGHT - HEADROOM) * gainAfter(spot.gainCurve!, seconds)) / gainAfter(spot.gainCurve!, spanSeconds);
  const curveTo = (endSeconds: number): string =>
    Array.from({ length: STEP_COUNT + 1 }, (_, step) => (endSeconds * step) / STEP_COUNT)
      .map((seconds) => `${x(seconds)},${y(seconds)}`)
      .join(' ');

  return (
    <section>
      <h3>What staying yields</h3>
      <svg
        class={stop ? 'gain chosen' : 'gain'}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="Gain by length of stay"
      >
        <polygon points={`0,${HEIGHT} ${curveTo(staySeconds)} ${x(staySeconds)},${HEIGHT}`} />
        <polyline points={curveTo(spanSeconds)} />
        <circle cx={x(staySeconds)} cy={y(staySeconds)} r="4.5" />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>0</span>
        <span>{formatDuration(spanSeconds)}</span>
      </div>
      <small>
        <strong>
          {stop ? `Your stay: ${minutesLabel(stayMinutes(stop))}.` : `Usual stay: ${duration(stay)}.`}
        </strong>
        {stop?.stayReason && ` ${capitalized(stop.stayReason.message)}.`}
        {staysAssumed && ' This curve is assumed: too few stays were observed at this site.'}
      </small>
    </section>
  );
}
