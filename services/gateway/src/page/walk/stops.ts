import { type Stop, toSeconds, type Walk } from '@forage/api';
import { capitalized } from '../parts/wording.ts';

export function spotIdsOf({ stops }: Pick<Walk, 'stops'>): string[] {
  return stops.map(({ spotId }) => spotId).filter(Boolean);
}

export function leaveTimeOf({ arriveTime, stayDuration }: Stop): Date {
  return new Date(arriveTime!.getTime() + 1000 * toSeconds(stayDuration));
}

/** Those of some ids that name one of the walk's spots or sights. */
export function idsIn({ stops }: Pick<Walk, 'stops'>, ids: string[]): string[] {
  return ids.filter((id) => stops.some(({ spotId, sightId }) => id === spotId || id === sightId));
}

/** Why it is in the walk, and why at that time. */
export function reasonsOf({ visitReason, lightReason }: Stop): string {
  return [visitReason, lightReason]
    .flatMap((reason) => (reason ? `${capitalized(reason.message)}.` : []))
    .join(' ');
}
