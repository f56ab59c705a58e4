import type { Guide, Site, Spot, Walk } from '@forage/api';
import type { Point } from '@forage/geo';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SiteSpots } from '../api/spots.ts';
import type { ChangeWish, Wish } from './wish.ts';

/** An end of the walk. */
export type Place = 'from' | 'to';

/** What the map and the panels share. */
export interface WorkspaceState extends SiteSpots {
  site: Site;
  /** Unset until it has come. */
  guide: Guide | undefined;
  wish: Wish;
  change: ChangeWish;
  /** The walk that is shown. */
  walk: Walk | undefined;
  /** The spot whose panel is open. */
  spot: Spot | undefined;
  openSpot: (spotId: string | undefined) => void;
  /** What the next click on the map sets, whatever it hits. */
  placing: Place | undefined;
  setPlacing: (place: Place | undefined) => void;
  place: (which: Place, point: Point) => void;
}

export const WorkspaceContext = createContext<WorkspaceState | undefined>(undefined);

export function useWorkspace(): WorkspaceState {
  return useContext(WorkspaceContext)!;
}
