import type { Site } from '@forage/api';
import { useRef, useState } from 'preact/hooks';
import { loadSpots, NO_SPOTS, type SiteSpots } from '../api/spots.ts';
import { type CallState, useCall } from '../api/use-call.ts';
import { useKeptMap } from '../offline/use-kept-map.ts';
import { siteMinute } from '../parts/wording.ts';
import { useOwnPosition } from '../places/use-own-position.ts';
import { withBreakAt } from '../walk/breaks.ts';
import { spotIdsOf } from '../walk/stops.ts';
import { useWalking } from '../walking/use-walking.ts';
import type { Place, WorkspaceState } from './context.ts';
import type { SetWish } from './use-address.ts';
import { useAudiences } from './use-audiences.ts';
import { usePlan } from './use-plan.ts';
import { useSiteRevision } from './use-site-revision.ts';
import { useTabState } from './use-tab-state.ts';
import { type ChangeWish, type Ends, startOf, type Tab, toggleWish, type Wish } from './wish.ts';

export function useWorkspaceState(
  site: Site,
  wish: Wish,
  setWish: SetWish,
): [WorkspaceState, CallState<SiteSpots>] {
  const [firstTab] = useState<Tab>(site.servingVersion ? 'walk' : 'site');
  const tab = wish.tab ?? firstTab;
  const inAddress = (each: Tab): Tab | undefined => (each === firstTab ? undefined : each);
  const [placing, setPlacing] = useState<Place>();

  const own = useOwnPosition(tab === 'walking');
  const [ownEnds, setOwnEnds] = useTabState<Ends>('forage.position');
  const endOf = (which: keyof Ends, given = wish[which]): Ends['from'] =>
    given === 'here' ? ownEnds?.[which] : typeof given === 'object' ? given : undefined;
  const ends = { from: endOf('from'), to: endOf('to') };

  const { guide, revision } = useSiteRevision(site);
  const spotsCall = useCall(revision ? (options) => loadSpots(site.siteId, options) : undefined, [revision]);
  const siteSpots = spotsCall.value ?? NO_SPOTS;
  const plan = usePlan(wish, ends, revision);
  const walking = useWalking(tab === 'walking', plan, own.position);
  const walk = walking?.progress.rest ?? plan.walk;
  const isKept = useKeptMap(walk, guide);
  const [showsAudiences, setShowsAudiences] = useState(false);
  const audiences = useAudiences(site.siteId, revision, showsAudiences || !!wish.spot || tab === 'site');

  // The address names the time, so that a link gives the same walk tomorrow.
  const change: ChangeWish = (changes, isCorrection) =>
    setWish(
      { ...wish, at: wish.at || siteMinute(site, new Date()), walk: 0, keep: [], ...changes },
      isCorrection,
    );
  // She stays with the day, or the alternative, that she is looking at.
  const toggle: WorkspaceState['toggle'] = (list, id) => {
    const isChosen = plan.walk && (wish.walk > 0 || wish.keep.length > 0);
    const kept = wish.days > 1 ? { walk: wish.walk } : { keep: isChosen ? spotIdsOf(plan.walk!) : [] };
    change({ ...toggleWish(wish, list, id), ...kept });
  };
  const changePlace = (changes: Partial<Wish>): void => {
    change({ ...changes, spot: '', tab: inAddress('walk') });
    setPlacing(undefined);
  };
  // A position takes seconds to come, and the wish may change meanwhile.
  const placeLater = useRef(changePlace);
  placeLater.current = changePlace;

  const state: WorkspaceState = {
    ...siteSpots,
    site,
    guide,
    wish,
    change,
    toggle,
    tab,
    ends,
    plan,
    walking,
    walk,
    isKept,
    placing,
    setPlacing,
    own,
    showsAudiences,
    setShowsAudiences,
    audiences,
    showTab: (next) => setWish({ ...wish, tab: inAddress(next), spot: '' }),
    spot: siteSpots.spotsById.get(wish.spot),
    openSpot: (spot = '') => setWish({ ...wish, spot }),
    place: (which, point) =>
      changePlace(
        which === 'break'
          ? { breaks: withBreakAt(point, wish, startOf(wish, site).time) }
          : { [which]: point },
      ),
    moveEnd: (which, point) =>
      wish[which] === 'here' ? setOwnEnds({ ...ownEnds, [which]: point }) : changePlace({ [which]: point }),
    placeHere: (which) =>
      own.locate((point) => {
        setOwnEnds({ ...ownEnds, [which]: point });
        placeLater.current({ [which]: 'here' });
      }),
  };
  return [state, spotsCall];
}
