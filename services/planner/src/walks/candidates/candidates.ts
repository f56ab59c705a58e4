import { ReasonKind, SETUP_SECONDS } from '@forage/api';
import type { ModelSpot } from '../../sites/site-model.ts';
import { type WalkContext, secondsBetween, secondsTo } from '../request/context.ts';
import { appealOf } from './appeal.ts';
import { openSpans, type Span, spanFor, whileBothOpen } from './open-spans.ts';
import { sharedView } from './overlap.ts';
import { stayBounds } from './stay-bounds.ts';

/** The search's time grows with the candidates, and a walk has use for only so many. */
const CANDIDATES = { least: 100, perHour: 40, most: 400 };

/** A spot as one walk sees it. Stays include their set-up. */
export interface Candidate {
  spot: ModelSpot;
  appeal: number;
  /** From the start to the spot. */
  thereSeconds: number;
  /** From the spot to the end. */
  backSeconds: number;
  minStaySeconds: number;
  maxStaySeconds: number;
  open: Span[];
  /** What rules it out even as the only stop. */
  exclusion?: ReasonKind;
}

/** Every spot that is neither hidden nor seen. When none allows a proper stay, a single photo will do. */
export function assessSpots(context: WalkContext): Candidate[] {
  const { model, start, end, named, clock, startEpochSeconds } = context;
  const spots = model.spots.filter((spot) => !spot.hidden && !named.seen.has(spot));
  const there = secondsBetween(context, [start], spots);
  const back = secondsTo(context, spots, end);
  const siteOpen = openSpans(model.hours, clock, startEpochSeconds);
  const seen = [...named.seen];
  const proper = spots.map((spot, position): Candidate => ({
    spot,
    appeal: seen.reduce(
      (appeal, { location }) => appeal * (1 - sharedView(spot.location, location)),
      appealOf(spot, context),
    ),
    thereSeconds: there[position],
    backSeconds: back[position],
    ...stayBounds(spot, context),
    open: whileBothOpen(siteOpen, openSpans(spot.hours, clock, startEpochSeconds)),
  }));
  for (const candidate of proper) candidate.exclusion = exclusionOf(candidate, context);
  if (named.required.size > 0 || proper.some(({ exclusion }) => !exclusion)) return proper;
  return proper.map((candidate) => {
    const brief = { ...candidate, minStaySeconds: SETUP_SECONDS };
    return { ...brief, exclusion: exclusionOf(brief, context) };
  });
}

/** What the search chooses from: the spots that the request names, and the most promising of the rest. */
export function shortlist(assessed: Candidate[], { named, budgetSeconds }: WalkContext): Candidate[] {
  const isNamed = ({ spot }: Candidate): boolean => named.required.has(spot) || named.planned.has(spot);
  const estimate = (candidate: Candidate): number =>
    candidate.appeal * (1 - (candidate.thereSeconds + candidate.backSeconds) / budgetSeconds);
  const count = Math.max(CANDIDATES.least, Math.ceil((CANDIDATES.perHour * budgetSeconds) / 3600));
  const possible = assessed.filter(({ spot, exclusion }) => !exclusion || named.required.has(spot));
  const others = possible
    .filter((candidate) => !isNamed(candidate))
    .sort((a, b) => estimate(b) - estimate(a));
  return [...possible.filter(isNamed), ...others.slice(0, Math.min(CANDIDATES.most, count))];
}

function exclusionOf(candidate: Candidate, { named, budgetSeconds }: WalkContext): ReasonKind | undefined {
  const { spot, thereSeconds, backSeconds, minStaySeconds, open } = candidate;
  const latestBegin = budgetSeconds - backSeconds - minStaySeconds;
  if (named.avoided.has(spot)) return ReasonKind.AVOIDED;
  if (thereSeconds + backSeconds === Infinity) return ReasonKind.NO_WAY;
  const span = spanFor(open, thereSeconds, minStaySeconds);
  if (!span || span.openSeconds > Math.max(thereSeconds, latestBegin)) return ReasonKind.CLOSED;
  return thereSeconds > latestBegin ? ReasonKind.OUT_OF_REACH : undefined;
}
