import type { AudienceComparison, Guide, Site, Spot, Walk } from '@forage/api';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SiteSpots } from '../api/spots.ts';
import type { OwnPosition } from '../places/use-own-position.ts';
import type { Walking } from '../walking/use-walking.ts';
import type { Plan } from './use-plan.ts';
import type { ChangeWish, Ends, NamedPoint, Tab, Wish } from './wish.ts';

/** What a point can be for a walk. */
export type Place = 'from' | 'to' | 'break';

/** What the map and the panels share. */
export interface WorkspaceState extends SiteSpots {
  site: Site;
  /** Unset until it has come. */
  guide: Guide | undefined;
  wish: Wish;
  change: ChangeWish;
  /** Pins or excludes a sight or a spot, or undoes that. */
  toggle: (list: 'must' | 'avoid', id: string) => void;
  tab: Tab;
  showTab: (tab: Tab) => void;
  ends: Ends;
  plan: Plan;
  /** Set in the walking view, once there is a walk. */
  walking: Walking | undefined;
  /** The walk that is shown: the planned one, or what is left of it. */
  walk: Walk | undefined;
  /** That walk, its map and its pictures would survive a reload without a network. */
  isKept: boolean;
  /** The spot whose panel is open. */
  spot: Spot | undefined;
  openSpot: (spotId: string | undefined) => void;
  /** What the next click on the map sets, whatever it hits. */
  placing: Place | undefined;
  setPlacing: (place: Place | undefined) => void;
  place: (which: Place, point: NamedPoint) => void;
  /** Asks for the visitor's position, and starts or ends there. */
  placeHere: (which: keyof Ends) => void;
  /** An end that was her position stays out of the address. */
  moveEnd: (which: keyof Ends, point: NamedPoint) => void;
  own: OwnPosition;
  showsAudiences: boolean;
  setShowsAudiences: (showsAudiences: boolean) => void;
  /** Its share of locals in all visits is the one with which the page compares every place. */
  audiences: AudienceComparison | undefined;
}

export const WorkspaceContext = createContext<WorkspaceState | undefined>(undefined);

export function useWorkspace(): WorkspaceState {
  return useContext(WorkspaceContext)!;
}
