import type { ForageError, Spot } from '@forage/api';
import { asDistance, distanceMeters, distanceToBoxMeters, type Point } from '@forage/geo';
import type { JSX } from 'preact';
import { useWorkspace, type WorkspaceState } from '../app/context.ts';
import { Problem, type Remedy } from '../parts/problem.tsx';
import { capitalized } from '../parts/wording.ts';
import { useNames } from './use-names.ts';

const LEADING_SPOT_COUNT = 10;
const MAX_REMEDY_COUNT = 3;

interface Explanation {
  message?: string;
  remedies?: Remedy[];
}

/** Why no walk could be planned, without ids or coordinates, and with buttons that mend it. */
export function PlanProblem({ error }: { error: ForageError }): JSX.Element {
  const workspace = useWorkspace();
  const nameOf = useNames();
  const isOfPins = ['required_spot_ids', 'avoided_spot_ids', 'indoors'].includes(error.field ?? '');
  return (
    <Problem error={error} {...(isOfPins ? ofPins(error, workspace, nameOf) : ofPlaces(error, workspace))} />
  );
}

function ofPlaces(
  { reason, field }: ForageError,
  { site, spots, ends, wish, change, place }: WorkspaceState,
): Explanation {
  const [, breakIndex] = /^breaks\[(\d+)/.exec(field ?? '') ?? [];
  if (breakIndex)
    return {
      remedies: [
        ['Remove the break', () => change({ breaks: wish.breaks.toSpliced(Number(breakIndex), 1) })],
      ],
    };
  if (field === 'end') return { remedies: [['End where you start', () => change({ to: undefined })]] };
  if (reason !== 'START_TOO_FAR' || spots.length === 0) return {};
  const { location, displayName: name } = nearestOf(spots.slice(0, LEADING_SPOT_COUNT), ends.from!);
  const distance = asDistance(distanceToBoxMeters(site.area!.bounds!, ends.from!));
  return {
    message: `The start is ${distance} from ${site.displayName}, too far for this walk.`,
    remedies: [[`Start at ${name}`, () => place('from', { ...location!, name })]],
  };
}

/** The error names the spot at fault, or the id that it does not know. When it names none, any pin may go. */
function ofPins(
  { reason, message }: ForageError,
  { wish, toggle, spotsById }: WorkspaceState,
  nameOf: (id: string) => string,
): Explanation {
  const [, spotId = ''] = / \(([\w-]+)\)/.exec(message) ?? [];
  const named = wish.must.filter(
    (id) => message.includes(`"${id}"`) || id === spotId || id === spotsById.get(spotId)?.sightId,
  );
  const pins = named.length > 0 ? named : wish.must.toReversed().slice(0, MAX_REMEDY_COUNT);
  const isGone = reason === 'SPOT_NOT_FOUND' && named.length > 0;
  return {
    message: isGone
      ? `${capitalized(nameOf(named[0]))} is pinned, but this site does not offer it.`
      : message.replace(` (${spotId})`, '').replace(/"[\w-]+"(?= is both)/, () => nameOf(pins[0])),
    remedies: pins.map((id) => [`Do without ${nameOf(id)}`, () => toggle('must', id)]),
  };
}

function nearestOf(spots: Spot[], point: Point): Spot {
  return spots.toSorted((a, b) => distanceMeters(point, a.location!) - distanceMeters(point, b.location!))[0];
}
