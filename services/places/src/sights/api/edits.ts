// An operator's edits of sights, as changes to the guide's list of them.
import {
  type Duration,
  type EditSightRequest,
  ForageError,
  type Guide,
  invalidArgument,
  type MergeSightsRequest,
  type Sight,
  SightEdit,
  type SightModel,
  type SplitSightRequest,
  toDuration,
  toSeconds,
} from '@forage/api';
import { compactLabel } from '@forage/content';
import { distanceMeters, type Point } from '@forage/geo';
import { editedSights, checkedName, type HoursReader, MAX_EDITS, type Placed } from '@forage/guide';
import { SECONDS_PER_HOUR } from '@forage/time';
import { newSightId } from '../lasting.ts';

const MAX_MERGED = 100;
const MAX_VISIT_HOURS = 12;

/** The serving version's sights under one guide. */
export class SightEditor {
  readonly #sights: Sight[];
  readonly #locations: Map<string, Point>;

  constructor(
    model: SightModel,
    spots: Placed[],
    private readonly guide: Guide,
  ) {
    this.#sights = editedSights(model.sights, guide.sightEdits);
    this.#locations = new Map(spots.map(({ spotId, location }) => [spotId, location]));
  }

  edit(request: EditSightRequest, hours: HoursReader): SightEdit[] {
    const { sightEdits } = this.guide;
    const isGone = !this.#sights.some(({ sightId }) => sightId === request.sightId);
    const stored = isGone ? sightEdits.find(({ sightId }) => sightId === request.sightId) : undefined;
    const present = stored ?? this.#editOf(this.#find(request.sightId, 'sight_id'));
    const { sightId, spotLocations } = present;
    const before = request.reset ? SightEdit.create({ sightId, spotLocations }) : present;
    const whole = sightEdits.find((edit) => request.reset && edit.sightId === present.splitFromSightId);
    const rejoined = whole ? [{ ...whole, spotLocations: [...whole.spotLocations, ...spotLocations] }] : [];
    return this.#replacing([], ...rejoined, {
      ...before,
      displayName: checkedName(request.displayName ?? before.displayName),
      hidden: request.hidden ?? before.hidden,
      openingHours:
        request.openingHours === undefined ? before.openingHours : hours.checked(request.openingHours),
      visitDuration: request.visitDuration ? checkedVisit(request.visitDuration) : before.visitDuration,
    });
  }

  merge({ sightIds }: MergeSightsRequest): SightEdit[] {
    const sights =
      sightIds.length > MAX_MERGED ? [] : [...new Set(sightIds.map((id) => this.#find(id, 'sight_ids')))];
    if (sights.length < 2)
      throw invalidArgument(
        'sight_ids',
        'INVALID_MERGE',
        `Give 2 to ${MAX_MERGED} different sights to merge.`,
      );
    const [first] = sights;
    const odd = sights.find(
      ({ hidden, openingHours }) => hidden !== first.hidden || openingHours !== first.openingHours,
    );
    if (odd) {
      const message = `"${first.displayName}" and "${odd.displayName}" differ in their hours or hiding; make them agree first.`;
      throw new ForageError('FAILED_PRECONDITION', 'SIGHTS_DIFFER', message, 'sight_ids');
    }
    const edits = sights.map((sight) => this.#editOf(sight));
    return this.#replacing(edits, {
      ...edits[0],
      spotLocations: edits.flatMap((edit) => edit.spotLocations),
      regrouping: this.guide.revision + 1,
    });
  }

  split(request: SplitSightRequest): SightEdit[] {
    const sight = this.#find(request.sightId, 'sight_id');
    const asked = new Set(request.spotIds);
    const [leaving, staying] = [true, false].map((isAsked) =>
      sight.spotIds.filter((id) => asked.has(id) === isAsked),
    );
    if (leaving.length < asked.size || leaving.length === 0 || staying.length === 0) {
      const message = `Give some of the spots of "${sight.displayName}", but not all: ${sight.spotIds.slice(0, 40).join(', ')}.`;
      throw invalidArgument('spot_ids', 'INVALID_SPLIT', message);
    }
    const taken = new Set([...this.#sights, ...this.guide.sightEdits].map(({ sightId }) => sightId));
    return this.#replacing(
      [],
      this.#editOf({ ...sight, spotIds: staying }),
      SightEdit.create({
        sightId: newSightId(leaving[0], taken),
        spotLocations: leaving.map((spotId) => this.#locations.get(spotId)!),
        displayName: checkedName(request.displayName),
        hidden: sight.hidden,
        openingHours: sight.openingHours,
        regrouping: this.guide.revision + 1,
        splitFromSightId: sight.sightId,
      }),
    );
  }

  /** By its id, or else its whole name, in any case and without accents. */
  #find(text: string, field: string): Sight {
    const byId = this.#sights.find(({ sightId }) => sightId === text);
    const key = compactLabel(text.slice(0, 500));
    const found = byId
      ? [byId]
      : this.#sights.filter(({ displayName }) => key && compactLabel(displayName) === key);
    if (found.length === 1) return found[0];
    const quoted = JSON.stringify(text.slice(0, 100));
    if (found.length === 0) {
      const message = `Site "${this.guide.siteId}" has no sight ${quoted}; give its id or its whole name.`;
      throw new ForageError('NOT_FOUND', 'SIGHT_NOT_FOUND', message, field);
    }
    const ids = found.slice(0, 10).map(({ sightId }) => sightId);
    throw invalidArgument(
      field,
      'AMBIGUOUS_SIGHT',
      `Several sights are called ${quoted}; give one's id: ${ids.join(', ')}.`,
    );
  }

  /** What is set for a sight so far, at the places that its spots have now. */
  #editOf({ sightId, spotIds }: Sight): SightEdit {
    const stored = this.guide.sightEdits.find((edit) => edit.sightId === sightId);
    const locations = spotIds.map((spotId) => this.#locations.get(spotId)!);
    // The first place decides which of merged sights gives the name, so it stays first.
    const metersToFirst = (location: Point): number =>
      stored ? distanceMeters(location, stored.spotLocations[0]) : 0;
    return SightEdit.create({
      ...stored,
      sightId,
      spotLocations: locations.sort((first, second) => metersToFirst(first) - metersToFirst(second)),
    });
  }

  /** An edit that no longer says anything is dropped. */
  #replacing(merged: SightEdit[], ...changed: SightEdit[]): SightEdit[] {
    const sightIds = [...merged, ...changed].map(({ sightId }) => sightId);
    const edits = [
      ...this.guide.sightEdits.filter(({ sightId }) => !sightIds.includes(sightId)),
      ...changed.filter(
        (edit) =>
          edit.displayName || edit.hidden || edit.openingHours || edit.visitDuration || edit.regrouping,
      ),
    ];
    if (edits.length <= MAX_EDITS) return edits;
    const message = `Site "${this.guide.siteId}" has ${MAX_EDITS} edited sights, which is the limit; reset one first.`;
    throw new ForageError('FAILED_PRECONDITION', 'TOO_MANY_SIGHT_EDITS', message, 'sight_id');
  }
}

export function checkedVisit(duration: Duration): Duration | undefined {
  // Written anew, since JSON cannot hold one whose nanoseconds are out of range.
  const visit = toDuration(toSeconds(duration));
  const seconds = toSeconds(visit);
  if (seconds >= 0 && seconds <= MAX_VISIT_HOURS * SECONDS_PER_HOUR) return seconds > 0 ? visit : undefined;
  throw invalidArgument(
    'visit_duration',
    'INVALID_DURATION',
    `Give a visit of at most ${MAX_VISIT_HOURS} hours.`,
  );
}
