import {
  Audience,
  type AudienceComparison,
  type Character,
  type Characteristic,
  type ConceptDifference,
  type Period,
  type PhotoDensity,
  type SightAudiences,
} from '@forage/api';
import type { TileId } from './map/viewport.ts';

const SIGHTS_PER_AUDIENCE = 8;
const BUSIEST_SIGHTS = 12;

export interface NamedSite {
  name: string;
  comparison: AudienceComparison;
}

/** What a report is made from. */
export interface Contents {
  site: NamedSite;
  other: (NamedSite & { concepts: ConceptDifference[] }) | undefined;
  period: Period | undefined;
  character: Character;
  density: PhotoDensity;
  tileAt: (tile: TileId) => Promise<Uint8Array>;
}

/** The style sheet's class for each. */
export function classOf(audience: Audience): string {
  return audience ? Audience[audience].toLowerCase() : 'everyone';
}

/** The sights that the map and the table number, in that order: each audience's, or else the most photographed. */
export function listedSights({ sights }: AudienceComparison): SightAudiences[] {
  const favored = [Audience.TOURISTS, Audience.LOCALS].flatMap((audience) =>
    sights.filter(({ favoredBy }) => favoredBy === audience).slice(0, SIGHTS_PER_AUDIENCE),
  );
  const rest = sights.filter(({ favoredBy }) => !favoredBy);
  return [...favored, ...rest.slice(0, Math.max(0, BUSIEST_SIGHTS - favored.length))];
}

export function hasShares({ localShare, touristShare }: Characteristic): boolean {
  return localShare !== undefined && touristShare !== undefined;
}
