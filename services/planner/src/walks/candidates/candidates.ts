import { Indoors, ReasonKind, SETUP_SECONDS, Strategy } from '@forage/api';
import type { OpeningHours } from '@forage/guide';
import { monthLifts } from '../../light/lift.ts';
import { lightFactor } from '../../light/sky.ts';
import type { ModelSpot } from '../../sites/site-model.ts';
import { entranceOf } from '../request/breaks.ts';
import { secondsBetween, secondsTo, type WalkContext } from '../request/context.ts';
import { monthOfWalk } from '../request/start-time.ts';
import { appealOf, similarityOf } from './appeal.ts';
import { openSpans, type Span, spanFor, USUAL_HOURS, whileBothOpen } from './open-spans.ts';
import { sharedView } from './overlap.ts';
import { insideTerms, type StayTerms, viewTerms } from './stays.ts';
import { locationFactors } from './straying.ts';
import { isTransit, usualViewCount, viewPopularity, viewShare } from './views.ts';

const SPOTS_AT_ONCE = 200;

/** The mean light is taken at these shares of the budget. */
const LIGHT_SAMPLES = [0.125, 0.375, 0.625, 0.875];

/** Similarities, and the share of a usual walk's stops that must be able to suit. */
const TASTE = { suiting: 0.2, least: 0.05, shareOfStops: 0.5 };

const APPEAL = {
  /** People stay longer where more people go, but not quite in proportion. */
  exponent: 0.8,
  /** What a wet day multiplies that of a visit inside by. */
  insideWhenWet: 8,
};

/** A spot as one walk sees it. */
export interface Candidate extends StayTerms {
  spot: ModelSpot;
  /** A visit inside the spot's sight. */
  inside: boolean;
  /** For this visitor, this walk's ends, its month and its mean light, beside the spots already seen. */
  appeal: number;
  meanLight: number;
  /** Set where the stop is put off until its light comes. */
  lightSeconds?: number;
  required: boolean;
  /** From the start to the spot. */
  thereSeconds: number;
  /** From the spot to the end. */
  backSeconds: number;
  /** Those of the spot that bind the stop, and when they and the site's allow it. */
  hours: OpeningHours | undefined;
  open: Span[];
  /** No hours are known for a visit inside, so `open` holds the usual ones. */
  hoursAssumed: boolean;
  /** What rules it out even as the only stop. */
  exclusion?: ReasonKind;
}

/**
 * Every spot that the walk could offer, were there time. When none allows a proper stay, a single photo will do.
 * @param tripSeconds The longer the whole trip, the farther its visitor strays.
 */
export async function assessSpots(
  context: WalkContext,
  tripSeconds = context.budgetSeconds,
): Promise<Candidate[]> {
  const spots = context.spots.filter((spot) => isOffered(spot, context));
  const assess = assessor(context, spots, tripSeconds);
  const assessed: Candidate[] = [];
  for (const [position, spot] of spots.entries()) {
    if (position % SPOTS_AT_ONCE === 0) await context.pauseIfDue();
    assessed.push(assess(spot, position));
  }
  markRequired(assessed, context);
  if (context.request.strategy !== Strategy.PAPER) markOffTaste(assessed, context);
  if (assessed.some(({ required, exclusion }) => required || !exclusion)) return assessed;
  return assessed.map((candidate) => {
    const brief = candidate.inside ? candidate : { ...candidate, minStaySeconds: SETUP_SECONDS };
    return { ...brief, exclusion: exclusionOf(brief, context) };
  });
}

/** The spots inside a sight are one visit, and a booked one is not made again. The paper knows only spots. */
function isOffered(spot: ModelSpot, { request, named, fixedStops, onOtherDays }: WalkContext): boolean {
  const { sight } = spot;
  if (spot.hidden || onOtherDays.has(sight)) return false;
  if (!spot.inside || named.required.has(spot)) return true;
  if (fixedStops.some(({ entrance }) => entrance?.sight === sight)) return false;
  // People photograph a concourse while they wait for a train.
  const isWanted =
    request.indoors === Indoors.PREFERRED || sight.visitDuration || named.requiredSights.has(sight);
  if (isTransit(sight) && !isWanted && request.strategy !== Strategy.PAPER) return false;
  const isTaken = (other: ModelSpot): boolean =>
    other.inside && (named.required.has(other) || named.seen.has(other));
  return request.strategy === Strategy.PAPER || (spot === entranceOf(sight) && !sight.spots.some(isTaken));
}

function assessor(
  context: WalkContext,
  spots: ModelSpot[],
  tripSeconds: number,
): (spot: ModelSpot, position: number) => Candidate {
  const { request, model, start, end, named, clock, startEpochSeconds, metersPerSecond } = context;
  const there = secondsBetween(context, [start], spots);
  const back = secondsTo(context, spots, end);
  const [directSeconds] = secondsTo(context, [start], end);
  const locationFactorOf = locationFactors(context, tripSeconds);
  const siteOpen = openSpans(model.hours, clock, startEpochSeconds);
  const whileOpen = (spans: Span[], hours: OpeningHours | undefined): Span[] =>
    whileBothOpen(spans, openSpans(hours, clock, startEpochSeconds));
  const usuallyOpen = openSpans(USUAL_HOURS, clock, startEpochSeconds);
  const seen = [...named.seen];
  const monthLiftOf = monthLifts(monthOfWalk(context), model.byMonth);
  const moments = LIGHT_SAMPLES.map((share) =>
    context.sky.at(startEpochSeconds + share * context.budgetSeconds),
  );

  return (spot, position) => {
    const detourMeters = (there[position] + back[position] - directSeconds) * metersPerSecond;
    const location = locationFactorOf(spot, isAskedFor(spot, context) ? 0 : detourMeters);
    const popularity = appealOf(spot, context, viewPopularity(spot)) * location;
    const appeal = (popularity * monthLiftOf(spot)) ** APPEAL.exponent * noveltyOf(spot, seen, context);
    const candidateFor = (inside: boolean, hours: OpeningHours | undefined, open: Span[]): Candidate => {
      const { curve, minStaySeconds, maxStaySeconds } =
        inside && request.strategy !== Strategy.PAPER ? insideTerms(spot, context) : viewTerms(spot, context);
      const meanLight =
        moments.reduce((sum, moment) => sum + lightFactor(spot, inside, moment), 0) / moments.length;
      const hoursAssumed = inside && !hours && !model.hours && keepsUsualHours(spot, context);
      const candidate: Candidate = {
        spot,
        inside,
        appeal:
          (request.indoors === Indoors.PREFERRED && inside ? APPEAL.insideWhenWet : 1) * appeal * meanLight,
        meanLight,
        required: named.required.has(spot),
        thereSeconds: there[position],
        backSeconds: back[position],
        curve,
        minStaySeconds,
        maxStaySeconds,
        hours,
        open: hoursAssumed ? usuallyOpen : open,
        hoursAssumed,
        exclusion: undefined,
      };
      candidate.exclusion = exclusionOf(candidate, context);
      return candidate;
    };
    const plain = candidateFor(spot.inside, spot.hours, whileOpen(siteOpen, spot.hours));
    if (!leadsInside(spot, context)) return plain;
    const { hoursInside } = spot.sight;
    const visit = candidateFor(true, hoursInside ?? spot.hours, whileOpen(plain.open, hoursInside));
    return visit.exclusion ? plain : visit;
  };
}

/** What a spot keeps of its appeal beside those already seen. */
function noveltyOf(spot: ModelSpot, seen: ModelSpot[], context: WalkContext): number {
  let [kept, viewCount] = [1, 0];
  for (const other of seen) {
    if (other === spot) continue;
    kept *= 1 - sharedView(spot, other, context.model);
    if (other.sight === spot.sight && other.inside === spot.inside) viewCount++;
  }
  return kept * viewShare(viewCount, context);
}

function isAskedFor(spot: ModelSpot, { named }: WalkContext): boolean {
  return named.required.has(spot) || named.planned.has(spot) || named.requiredSights.has(spot.sight);
}

/** A station stays open, and whoever names a place with no other stop may know better. The paper knows no inside. */
function keepsUsualHours(spot: ModelSpot, { request, named }: WalkContext): boolean {
  const { sight } = spot;
  const isInsistedOn =
    named.required.has(spot) ||
    (named.requiredSights.has(sight) && sight.spots.every(({ inside, hidden }) => inside || hidden));
  return !isTransit(sight) && !isInsistedOn && request.strategy !== Strategy.PAPER;
}

/** Where no photo was placed inside a sight, its nearest spot stands in, if someone has asked for visits there. */
function leadsInside(spot: ModelSpot, { request, fixedStops }: WalkContext): boolean {
  const { sight } = spot;
  const isWanted = sight.visitDuration ?? (request.indoors === Indoors.PREFERRED && sight.insideDuration);
  if (!isWanted || spot.inside || request.strategy === Strategy.PAPER) return false;
  return spot === entranceOf(sight) && !fixedStops.some(({ entrance }) => entrance === spot);
}

/** A required sight gets its best view, whatever the budget: the time that an error asks for must be enough. */
function markRequired(assessed: Candidate[], { request, named, fixedStops }: WalkContext): void {
  const isWet = request.indoors === Indoors.PREFERRED;
  const drawback = ({ exclusion, inside }: Candidate): number =>
    (exclusion === ReasonKind.AVOIDED ? 4 : exclusion && exclusion !== ReasonKind.OUT_OF_REACH ? 2 : 0) +
    Number(inside !== isWet);
  for (const sight of named.requiredSights) {
    if (fixedStops.some(({ entrance }) => entrance?.sight === sight)) continue;
    const views = assessed.filter(({ spot }) => spot.sight === sight);
    const [best] = views.sort((a, b) => drawback(a) - drawback(b) || b.appeal - a.appeal);
    if (best) best.required = true;
  }
}

/** Famous sights fill up a walk with a taste only where too few spots within reach suit it. */
function markOffTaste(assessed: Candidate[], context: WalkContext): void {
  const possible = assessed.filter(({ exclusion }) => !exclusion);
  const suiting = possible.filter(({ spot }) => (similarityOf(spot, context) ?? 0) >= TASTE.suiting);
  const enough = Math.min(
    TASTE.shareOfStops * usualViewCount(context),
    context.request.maxStopCount ?? Infinity,
  );
  if (suiting.length < enough) return;
  for (const candidate of possible) {
    if (similarityOf(candidate.spot, context)! < TASTE.least && !isAskedFor(candidate.spot, context))
      candidate.exclusion = ReasonKind.OFF_TASTE;
  }
}

function exclusionOf(
  candidate: Candidate,
  { request, named, budgetSeconds }: WalkContext,
): ReasonKind | undefined {
  const { spot, inside, thereSeconds, backSeconds, minStaySeconds, open } = candidate;
  const latestBegin = budgetSeconds - backSeconds - minStaySeconds;
  if (named.seen.has(spot)) return ReasonKind.SAME_VIEW;
  if (named.avoided.has(spot) || (inside && request.indoors === Indoors.NEVER)) return ReasonKind.AVOIDED;
  if (thereSeconds + backSeconds === Infinity) return ReasonKind.NO_WAY;
  const span = spanFor(open, thereSeconds, minStaySeconds);
  if (!span || span.openSeconds > Math.max(thereSeconds, latestBegin)) return ReasonKind.CLOSED;
  return thereSeconds > latestBegin ? ReasonKind.OUT_OF_REACH : undefined;
}
