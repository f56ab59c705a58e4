// Weighs every subject that a spot could be for. Each kind of evidence multiplies the odds, and a spot has a subject
// when the best odds pass 1.
import type { Caption } from '@forage/content';
import { metersBetween, type Place } from '@forage/geo/plane';
import type { Buildings } from './buildings.ts';
import { extentAround, indexExtents, widened } from './extents.ts';
import { mentionCounter } from './mentions.ts';
import type { Subject } from './subject.ts';
import { alignment, type Viewpoint } from './viewpoints.ts';

/** Beyond this many reaches, only captions and headings tie a spot to a subject. */
const MAX_REACHES = 3;
/** The odds of a subject far away, before anyone has named it, and the distance at which they halve. */
const DISTANT = { odds: 0.12, meters: 200, maxMeters: 1500 };
/** The log odds that it adds when everyone at a spot names a subject. */
const MENTION_WEIGHT = 9;
/** Von Mises' concentration of an agreed heading about the way to its subject. */
const HEADING_WEIGHT = 2.5;
/** How far compasses are believed to point at a subject that is tall enough to show from there. */
const SIGHT_METERS_PER_HEIGHT = 12;
const WITHIN_BUILDING_FACTOR = 3;
const HIDDEN_FACTOR = 0.25;
/** The odds grow by this power of the crowd that a subject draws at other spots. */
const CROWD_POWER = 0.3;
const CROWD_ROUNDS = 4;
/** Lower odds cannot win. */
const MIN_ODDS = 0.1;

export interface Choice {
  subject: Subject;
  /** The share of the spot's photographers who name it. */
  mentionShare: number;
  /** Its share of the odds of all answers, among them that of no subject. */
  probability: number;
}

interface Candidate {
  subject: Subject;
  mentionShare: number;
  odds: number;
  probability: number;
}

export function chooseSubjects(
  viewpoints: Viewpoint[],
  subjects: Subject[],
  captions: Caption[],
  buildings: Buildings,
): (Choice | undefined)[] {
  const subjectsIn = indexExtents(subjects, (subject) => widened(subject.outline.extent, rangeOf(subject)));
  const mentionsAt = mentionCounter(subjects, captions);
  const candidates = viewpoints.map((viewpoint) => {
    const mentions = mentionsAt(viewpoint);
    return [...new Set([...subjectsIn(extentAround(viewpoint, 0)), ...mentions.keys()])].flatMap(
      (subject) => {
        const mentionShare = mentions.get(subject) ?? 0;
        const odds = oddsOf(subject, viewpoint, mentionShare, buildings);
        return odds >= MIN_ODDS ? { subject, mentionShare, odds, probability: 0 } : [];
      },
    );
  });
  shareCrowds(viewpoints, candidates);
  return candidates.map((own) => {
    const [best] = own.toSorted((first, second) => second.probability - first.probability);
    const none = own.reduce((left, { probability }) => left - probability, 1);
    return best?.probability > none ? best : undefined;
  });
}

function rangeOf({ reachMeters, heightMeters }: Subject): number {
  return Math.min(
    DISTANT.maxMeters,
    Math.max(MAX_REACHES * reachMeters, SIGHT_METERS_PER_HEIGHT * heightMeters),
  );
}

function oddsOf(subject: Subject, viewpoint: Viewpoint, mentionShare: number, buildings: Buildings): number {
  const { outline, form, notability, reachMeters, heightMeters, center } = subject;
  const edge: Place = outline.surrounds(viewpoint) ? viewpoint : outline.nearest(viewpoint);
  const meters = metersBetween(viewpoint, edge);
  if (meters > DISTANT.maxMeters) return 0;
  const isAimed =
    viewpoint.headingDegrees !== undefined && meters > 0 && form !== 'vicinity' && form !== 'way';
  const near = notability * Math.exp(-((meters / reachMeters) ** 2));
  const couldShow = mentionShare > 0 || (isAimed && meters <= SIGHT_METERS_PER_HEIGHT * heightMeters);
  const distant = couldShow ? DISTANT.odds / (1 + (meters / DISTANT.meters) ** 2) : 0;
  let odds = (near + distant) * Math.exp(MENTION_WEIGHT * mentionShare);
  if (isAimed) odds *= headingFactor(Math.max(alignment(viewpoint, edge), alignment(viewpoint, center)));
  if (meters === 0) return form === 'building' ? WITHIN_BUILDING_FACTOR * odds : odds;
  const isHidden = odds >= MIN_ODDS && form !== 'vicinity' && buildings.hide(viewpoint, edge, heightMeters);
  return isHidden ? HIDDEN_FACTOR * odds : odds;
}

/** 1 at about 60 degrees off. */
function headingFactor(cosine: number): number {
  return Math.exp(2 * HEADING_WEIGHT * (cosine - 0.5));
}

/**
 * What draws a crowd at other spots is likelier the subject of this one too. A few rounds of expectation and
 * maximization find those crowds, and leave each candidate with its probability.
 */
function shareCrowds(viewpoints: Viewpoint[], candidates: Candidate[][]): void {
  const sizes = viewpoints.map(({ contributors }) => contributors.size);
  const usualSize = sizes.toSorted((first, second) => first - second)[sizes.length >> 1];
  let crowds = new Map<Subject, number>();
  for (let round = 0; round <= CROWD_ROUNDS; round++) {
    const next = new Map<Subject, number>();
    candidates.forEach((own, spot) => {
      const raised = own.map(({ subject, odds, probability }) => {
        const elsewhere = Math.max(0, (crowds.get(subject) ?? 0) - probability * sizes[spot]);
        return odds * (1 + elsewhere / usualSize) ** CROWD_POWER;
      });
      const total = raised.reduce((sum, odds) => sum + odds, 1);
      own.forEach((candidate, at) => {
        candidate.probability = raised[at] / total;
        next.set(candidate.subject, (next.get(candidate.subject) ?? 0) + candidate.probability * sizes[spot]);
      });
    });
    crowds = next;
  }
}
