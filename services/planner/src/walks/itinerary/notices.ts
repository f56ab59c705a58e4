import {
  Audience,
  Indoors,
  LightPhase,
  type Notice,
  NoticeKind,
  ReasonKind,
  Strategy,
  toSeconds,
  type Walk,
} from '@forage/api';
import { distanceMeters } from '@forage/geo';
import { formatMonths } from '@forage/time';
import { unknownInterestsMessage } from '../../tastes/wording.ts';
import { openSpans } from '../candidates/open-spans.ts';
import { mobilityOf, type WalkContext } from '../request/context.ts';
import { isOutOfSeason } from '../request/start-time.ts';
import type { Plan } from '../search/strategy.ts';
import { asCoordinates, asDistance, asDuration, quoted } from '../wording.ts';
import { closedWayMessage, ferryMessage } from './leg-notices.ts';

/** With fewer photographers than this at most stops, chance has a large say in which spots lead. */
const THIN_PHOTOGRAPHER_COUNT = 10;
const EARLY_SECONDS = 10 * 60;
/** A straight line this long may well cross a river or a canyon. */
const LONG_LEG_METERS = 1000;

/** What a person should know before relying on a walk. */
export function noticesFor(context: WalkContext, walk: Walk, { cutShort }: Plan): Notice[] {
  const { request, model, terrain, named, audience, taste, startEpochSeconds, budgetSeconds } = context;
  const stops = walk.stops.filter(({ fixed }) => !fixed);
  const spareSeconds = startEpochSeconds + budgetSeconds - walk.endTime!.getTime() / 1000;
  const thinStops = stops.filter(
    ({ spotId }) => model.spotsById.get(spotId)!.sight.photographerCount < THIN_PHOTOGRAPHER_COUNT,
  );
  const messages: [NoticeKind, string | false | undefined][] = [
    [NoticeKind.NO_SPOT_IN_REACH, stops.length === 0 && noSpotMessage(context, walk)],
    [
      NoticeKind.ENDS_EARLY,
      stops.length > 0 &&
        spareSeconds >= EARLY_SECONDS &&
        `The walk ends ${asDuration(spareSeconds)} early: ${whyEarly(context, walk, stops.length)}.`,
    ],
    [
      NoticeKind.THIN_EVIDENCE,
      2 * thinStops.length > stops.length &&
        `The evidence is thin: fewer than ${THIN_PHOTOGRAPHER_COUNT} people photographed most of these sights.`,
    ],
    [
      NoticeKind.STAYS_ASSUMED,
      stops.length > 0 &&
        model.staysAssumed &&
        "The stays are assumed from each sight's kind: too few of this site's photos show how long people stay.",
    ],
    [NoticeKind.STRAIGHT_LINES, straightLinesMessage(context, walk)],
    [NoticeKind.WAY_CLOSED, closedWayMessage(context, walk)],
    [NoticeKind.FERRY, ferryMessage(walk)],
    [
      NoticeKind.STEPS_UNKNOWN,
      mobilityOf(request) !== 'foot' &&
        terrain.kind !== 'ways' &&
        `The walk may have steps${request.wheelchair ? ' and slopes' : ''}: avoiding them needs a map of the paths.`,
    ],
    [
      NoticeKind.UNKNOWN_SPOTS,
      named.unknown.length > 0 &&
        `Model version ${model.version} lacks ${named.unknown.length} of the spots and sights named, such as ${quoted(named.unknown[0])}, so check them.`,
    ],
    [
      NoticeKind.NOTHING_INDOORS,
      request.indoors === Indoors.PREFERRED &&
        !walk.stops.some(({ inside }) => inside) &&
        'The walk is all outdoors: no visit inside is known that is open and worth its time.',
    ],
    ...outOfSeasonMessages(context, walk).map((message): [NoticeKind, string] => [
      NoticeKind.OUT_OF_SEASON,
      message,
    ]),
    [
      NoticeKind.DARKNESS_UNKNOWN,
      model.bySun.own.total === 0 &&
        2 * stops.filter(({ light }) => light!.phase === LightPhase.NIGHT).length > stops.length &&
        'Most of the walk is after dark, and what is lit then is a guess: this model version has no times of day from photos.',
    ],
    [NoticeKind.GENERAL_WALK, taste?.unknownReason && `This is the general walk: ${taste.unknownReason}.`],
    [NoticeKind.UNKNOWN_INTERESTS, unknownInterestsMessage(taste)],
    [
      NoticeKind.AUDIENCE_UNKNOWN,
      audience !== request.audience &&
        `This is everyone's walk: too few of the site's photographers are known to be ${Audience[request.audience].toLowerCase()}.`,
    ],
    [
      NoticeKind.SEARCH_CUT_SHORT,
      cutShort && 'The deadline cut the search short; a longer one may find a better walk.',
    ],
  ];
  return messages.flatMap(([kind, message]) => (message ? [{ kind, message }] : []));
}

export function noticesOfAlternatives({ request }: WalkContext, { length }: Walk[]): Notice[] {
  if (length === request.alternativeCount) return [];
  const message = `${length === 0 ? 'No other walk was' : `Only ${length} more ${length === 1 ? 'was' : 'were'}`} found in which half of the views are new.`;
  return [{ kind: NoticeKind.FEWER_ALTERNATIVES, message }];
}

function outOfSeasonMessages(context: WalkContext, { stops }: Walk): string[] {
  const required = stops.filter(({ visitReason }) => visitReason?.kind === ReasonKind.REQUIRED);
  return [
    ...(context.taste?.basis?.seasonalInterests ?? []),
    ...required.map(({ spotId, displayName }) => ({
      concept: displayName,
      months: context.model.spotsById.get(spotId)?.seasonMonths ?? [],
    })),
  ]
    .filter(({ months }) => isOutOfSeason(months, context))
    .map(
      ({ concept, months }) =>
        `${quoted(concept)} is out of season: come in ${formatMonths(months)}, when people photograph it here.`,
    );
}

function straightLinesMessage({ model, terrain }: WalkContext, { legs }: Walk): string | undefined {
  if (terrain.offMapMeters)
    return `The start, the end or a break lies ${asDistance(terrain.offMapMeters)} off the site's map, so that far the walk is a straight line.`;
  if (terrain.kind === 'ways') return undefined;
  if (terrain.kind === 'openGround')
    return "Legs go around water and buildings, but not along streets: this site's map has no paths there.";
  const cause = model.hasWays
    ? "the start, the end or a break lies off the site's map of paths"
    : 'this site has no map of its paths';
  const longest = Math.max(0, ...legs.map((leg) => leg.distanceMeters));
  const warning =
    longest >= LONG_LEG_METERS ? `, so check that the leg of ${asDistance(longest)} can be walked` : '';
  return `Legs are straight-line estimates: ${cause}${warning}.`;
}

function whyEarly(
  { request, model, clock }: WalkContext,
  { stops, strategy }: Walk,
  viewCount: number,
): string {
  if (viewCount === request.maxStopCount) return 'it has all the stops that you allowed';
  const { arriveTime, stayDuration } = stops.at(-1)!;
  const leaveEpochSeconds = arriveTime!.getTime() / 1000 + toSeconds(stayDuration);
  const [open] = openSpans(model.hours, clock, leaveEpochSeconds);
  if (!open || open.openSeconds > 0 || open.closeSeconds < EARLY_SECONDS) return 'the site closes';
  return strategy === Strategy.PAPER
    ? 'the next spot does not fit, or none is left'
    : 'no other spot is worth the time that it would take';
}

function noSpotMessage({ onOtherDays }: WalkContext, { start, suggestedStart, stops }: Walk): string {
  if (onOtherDays.size > 0)
    return 'No spot is left for this day that is open and within reach; plan fewer days.';
  if (stops.length > 0) return 'No spot fits around the breaks; allow more time, or shorten a break.';
  if (!suggestedStart)
    return 'No spot is left that is open and allowed; choose another time, or avoid fewer.';
  const distance = asDistance(distanceMeters(start!, suggestedStart));
  return `No spot is within reach; allow more time, or start at ${asCoordinates(suggestedStart)}, ${distance} away.`;
}
