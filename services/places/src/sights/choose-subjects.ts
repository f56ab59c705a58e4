// Weighs every subject that a spot could be for. Each kind of evidence multiplies the odds, and a spot has a subject
// when the best odds pass 1.
import type { Caption } from '@forage/content';
import { metersBetween, type Place } from '@forage/geo/plane';
import type { Buildings } from './buildings.ts';
import { extentAround, indexExtents, widened } from './extents.ts';
import { mentionCounter } from './mentions.ts';
import { likenessTo } from './name-likeness.ts';
import type { Subject } from './subject.ts';
import { alignment, type Viewpoint } from './viewpoints.ts';

/** Beyond this many reaches, only captions and headings tie a spot to a subject. */
const MAX_REACHES = 4;
/**
 * The odds of a subject far away, before anyone has named it. They halve at this share of its range, so that a
 * tower is believed from farther away than a flower bed.
 */
const DISTANT = { odds: 0.12, rangeShare: 0.65, maxMeters: 1500 };
/** The log odds that it adds when everyone at a spot names a subject. */
const MENTION_WEIGHT = 9;
/** Von Mises' concentration of an agreed heading about the way to its subject. */
const HEADING_WEIGHT = 2.5;
/** How far compasses are believed to point at a subject that is tall enough to show from there. */
const SIGHT_METERS_PER_HEIGHT = 12;
const WITHIN_BUILDING_FACTOR = 3;
/** People stand farther back from a building across open ground, unless something nearer is worth a photo. */
const OPEN_VIEW_REACHES = 1.8;
const HIDDEN_FACTOR = 0.25;
const MIN_OWN_NAME_LIKENESS = 0.65;
const MIN_ODDS_SHARE = 0.1;

export interface Choice {
  subject: Subject;
  /** Its share of the odds of all answers, among them that of no subject. */
  probability: number;
}

interface Candidate {
  subject: Subject;
  /** Its nearest point, if something could stand between. */
  edge?: Place;
  odds: number;
  hiddenOdds: number;
}

export function chooseSubjects(
  viewpoints: Viewpoint[],
  subjects: Subject[],
  captions: Caption[],
  buildings: Buildings,
): (Choice | undefined)[] {
  const subjectsIn = indexExtents(subjects, (subject) => widened(subject.outline.extent, rangeOf(subject)));
  const mentionsAt = mentionCounter(subjects, captions);
  return viewpoints.map((viewpoint) => {
    const mentions = mentionsAt(viewpoint);
    const near = subjectsIn(extentAround(viewpoint, 0));
    for (const subject of mentions.keys())
      if (describesNearer(subject, viewpoint, near)) mentions.delete(subject);
    const candidates = [...new Set([...near, ...mentions.keys()])]
      .map((subject) => candidateOf(subject, viewpoint, mentions.get(subject) ?? 0, buildings.areComplete))
      .sort(likeliestFirst);
    // Looking for what blocks a view is slow, so it stops at the subjects that no longer matter.
    let bestOdds = 1;
    for (const candidate of candidates) {
      const { subject, edge, odds, hiddenOdds } = candidate;
      const isHidden =
        odds < MIN_ODDS_SHARE * bestOdds || (edge && buildings.hide(viewpoint, edge, subject.heightMeters));
      if (isHidden) candidate.odds = hiddenOdds;
      bestOdds = Math.max(bestOdds, candidate.odds);
    }
    candidates.sort(likeliestFirst);
    const total = candidates.reduce((sum, { odds }) => sum + odds, 1);
    // Where the buildings around a square compete, people photograph the square.
    const square = candidates.find(
      ({ subject }) => subject.kind === 'square' && subject.outline.surrounds(viewpoint),
    );
    if (square) square.odds = Math.max(square.odds, total - 1 - candidates[0].odds);
    const best = square && square.odds > candidates[0].odds ? square : candidates[0];
    return best?.odds > 1 ? { subject: best.subject, probability: best.odds / total } : undefined;
  });
}

/** Whoever writes "reeds" and "boat" at one pond means that pond, and not a far one where most write them. */
function describesNearer(far: Subject, place: Place, near: Subject[]): boolean {
  return (
    far.kind !== '' &&
    far.outline.metersTo(place) > OPEN_VIEW_REACHES * far.reachMeters &&
    !far.placeNames.some(({ term }) => likenessTo(far, term.key) >= MIN_OWN_NAME_LIKENESS) &&
    near.some(
      ({ kind, form, isOrdinary, outline, reachMeters }) =>
        form === far.form &&
        (kind === far.kind || form === 'water') &&
        !isOrdinary &&
        outline.metersTo(place) <= reachMeters,
    )
  );
}

function rangeOf({ reachMeters, heightMeters }: Subject): number {
  return Math.min(
    DISTANT.maxMeters,
    Math.max(MAX_REACHES * reachMeters, SIGHT_METERS_PER_HEIGHT * heightMeters),
  );
}

function likeliestFirst(first: Candidate, second: Candidate): number {
  return second.odds - first.odds;
}

function candidateOf(
  subject: Subject,
  viewpoint: Viewpoint,
  mentionShare: number,
  isMapComplete: boolean,
): Candidate {
  const { outline, form, notability, reachMeters, heightMeters, center } = subject;
  const edge = outline.surrounds(viewpoint) ? viewpoint : outline.nearest(viewpoint);
  const meters = metersBetween(viewpoint, edge);
  const isAimed =
    viewpoint.headingDegrees !== undefined && meters > 0 && form !== 'vicinity' && form !== 'way';
  const couldShow = mentionShare > 0 || (isAimed && meters <= SIGHT_METERS_PER_HEIGHT * heightMeters);
  const fadeMeters = DISTANT.rangeShare * rangeOf(subject);
  const distant =
    couldShow && meters <= DISTANT.maxMeters ? DISTANT.odds / (1 + (meters / fadeMeters) ** 2) : 0;
  const aim = isAimed ? headingFactor(Math.max(alignment(viewpoint, edge), alignment(viewpoint, center))) : 1;
  const agreement = Math.exp(MENTION_WEIGHT * mentionShare) * aim;
  const fade = (reach: number): number => Math.exp(-((meters / reach) ** 2));
  const odds = (notability * fade(reachMeters) + distant) * agreement;
  if (meters === 0 || form === 'vicinity') {
    const within = odds * (form === 'building' ? WITHIN_BUILDING_FACTOR : 1);
    return { subject, odds: within, hiddenOdds: within };
  }
  const isOpen = isMapComplete && form === 'building';
  const acrossOpen = isOpen
    ? Math.min(notability, 2 * Math.sqrt(notability)) * fade(OPEN_VIEW_REACHES * reachMeters)
    : 0;
  return { subject, edge, odds: Math.max(odds, acrossOpen * agreement), hiddenOdds: HIDDEN_FACTOR * odds };
}

/** 1 at about 60 degrees off. */
function headingFactor(cosine: number): number {
  return Math.exp(2 * HEADING_WEIGHT * (cosine - 0.5));
}
