import {
  type BestTime,
  LightPhase,
  type ListSightTimesRequest,
  type ListSightTimesResponse,
  type Reason,
} from '@forage/api';
import { pageOfVersion, type SiteRecord } from '@forage/catalog';
import { phaseOf } from '@forage/sun';
import { monthOf, ZoneClock } from '@forage/time';
import { byRule, lightVerdict } from '../../light/evidence.ts';
import { monthLifts } from '../../light/lift.ts';
import { convenienceOf } from '../../light/rules.ts';
import { lightFactor, type Moment, Sky } from '../../light/sky.ts';
import type { ModelSight, ModelSpot, SiteModel } from '../../sites/site-model.ts';
import { openSpans, whileBothOpen } from '../candidates/open-spans.ts';
import type { WalkContext } from '../request/context.ts';
import { dayOf, timesOf } from '../request/day.ts';
import { notFound, sightNamed } from '../request/named-spots.ts';

const STEP_SECONDS = 600;
const MAX_VIEWS = 5;
const MAX_TIMES = 3;
/** A best time lasts while the light keeps this share of its peak. A lesser peak needs that share of the highest. */
const SHARES = { ofPeak: 0.88, ofBest: 0.65 };
/** Popularity counts by this power, so that a lesser view can win while it has the light. */
const VIEW_EXPONENT = 0.3;

const PHASE_WORDS: Record<LightPhase, string> = {
  [LightPhase.UNSPECIFIED]: '',
  [LightPhase.DAY]: 'daylight',
  [LightPhase.GOLDEN_HOUR]: 'the golden hour',
  [LightPhase.BLUE_HOUR]: 'the blue hour',
  [LightPhase.NIGHT]: 'there is no daylight to be had',
};

/** One view at each step of the day. Its worth is 0 while it is closed. */
interface View {
  spot: ModelSpot;
  worths: number[];
}

export async function pageOfSightTimes(
  { site, model }: { site: SiteRecord; model: SiteModel },
  request: ListSightTimesRequest,
  pauseIfDue: WalkContext['pauseIfDue'],
): Promise<ListSightTimesResponse> {
  const clock = ZoneClock.of(site.timeZone);
  const day = dayOf(request.date, clock);
  const times = timesOf(day, STEP_SECONDS);
  const sky = new Sky(model);
  const moments = times.map((time) => sky.at(time + STEP_SECONDS / 2));
  const conveniences = times.map((time) => convenienceOf(clock.toWallSeconds(time)));
  const monthLiftOf = monthLifts(monthOf(clock.toWallSeconds(day.startEpochSeconds)), model.byMonth);
  const siteOpen = openSpans(model.hours, clock, day.startEpochSeconds);
  const viewOf = (spot: ModelSpot): View => {
    const open = whileBothOpen(siteOpen, openSpans(spot.hours, clock, day.startEpochSeconds));
    const weight = (spot.popularity * monthLiftOf(spot)) ** VIEW_EXPONENT;
    const worths = times.map((time, step) => {
      const seconds = time - day.startEpochSeconds;
      return open.some((span) => span.openSeconds <= seconds && seconds + STEP_SECONDS <= span.closeSeconds)
        ? weight * conveniences[step] * lightFactor(spot, spot.inside, moments[step])
        : 0;
    });
    return { spot, worths };
  };

  const { items, nextPageToken } = pageOfVersion(sightsAsked(request, model), model.version, request);
  const sights = [];
  for (const { sightId, displayName, spots } of items) {
    await pauseIfDue();
    const shown = spots.filter(({ hidden }) => !hidden);
    const outside = shown.filter(({ inside }) => !inside);
    const bestTimes = peaksOf(
      (outside.length > 0 ? outside : shown).slice(0, MAX_VIEWS).map(viewOf),
      times,
      moments,
    );
    sights.push({ sightId, displayName, bestTimes, seasonMonths: shown[0]?.seasonMonths ?? [] });
  }
  return { sights, nextPageToken, modelVersion: model.version, timeZone: site.timeZone };
}

function sightsAsked({ siteId, sight: name }: ListSightTimesRequest, model: SiteModel): ModelSight[] {
  if (!name) return model.sights.filter(({ hidden }) => !hidden);
  const sight = sightNamed(name, model, 'sight');
  if (!sight || sight.hidden) throw notFound(siteId, name, 'sight');
  return [sight];
}

/** Each takes its whole hill with it, so that the next is another light and not the same one's shoulder. */
function peaksOf(views: View[], times: number[], moments: Moment[]): BestTime[] {
  const worths = times.map((_, step) => Math.max(0, ...views.map((view) => view.worths[step])));
  const best = Math.max(0, ...worths);
  const left = [...worths];
  const found: BestTime[] = [];
  while (found.length < MAX_TIMES) {
    const worth = Math.max(0, ...left);
    if (worth <= SHARES.ofBest * best) break;
    const peak = left.indexOf(worth);
    const view = views.find((each) => each.worths[peak] === worth)!;
    const reach = (from: number, by: number, holds: (step: number) => boolean): number =>
      left[from + by] > 0 && holds(from + by) ? reach(from + by, by, holds) : from;
    const [first, last] = [-1, 1].map((by) =>
      reach(peak, by, (step) => view.worths[step] >= SHARES.ofPeak * worth),
    );
    const [from, to] = [-1, 1].map((by) =>
      reach(
        by < 0 ? first : last,
        by,
        (step) => worths[step] <= worths[step - by] || worths[step] >= SHARES.ofPeak * worth,
      ),
    );
    left.fill(0, from, to + 1);
    found.push({
      startTime: new Date(1000 * times[first]),
      endTime: new Date(1000 * (times[last] + STEP_SECONDS)),
      spotId: view.spot.spotId,
      score: worth / best,
      reason: reasonFor(view.spot, moments[peak]),
    });
  }
  return found;
}

function reasonFor(spot: ModelSpot, moment: Moment): Reason {
  if (spot.inside) return byRule('any time', 'indoors the light matters little');
  const verdict = lightVerdict(spot, moment);
  return verdict?.isGood
    ? verdict.reason
    : byRule('its best light', PHASE_WORDS[phaseOf(moment.sun.altitudeDegrees)]);
}
