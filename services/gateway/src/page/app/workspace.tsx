import type { Site } from '@forage/api';
import type { Point } from '@forage/geo';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { loadSpots, NO_SPOTS } from '../api/spots.ts';
import { REFRESH_MS, useCall } from '../api/use-call.ts';
import { MapPane } from '../map/map-pane.tsx';
import { Choice } from '../parts/choice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { siteMinute } from '../parts/wording.ts';
import { SitePanel } from '../site/site-panel.tsx';
import { SightList } from '../spots/sight-list.tsx';
import { SpotPanel } from '../spots/spot-panel.tsx';
import { WalkPanel } from '../walk/walk-panel.tsx';
import { type Place, WorkspaceContext } from './context.ts';
import { type ChangeWish, requestOf, type Wish } from './wish.ts';

const TABS = { Walk: 'walk', Sights: 'sights', 'About the site': 'site' } as const;

interface Props {
  site: Site;
  wish: Wish;
  setWish: (wish: Wish) => void;
}

/** One site: its map, and the panels beside it. */
export function Workspace({ site, wish, setWish }: Props): JSX.Element {
  const { siteId, servingVersion } = site;
  const [tab, setTab] = useState<'walk' | 'sights' | 'site'>(servingVersion ? 'walk' : 'site');
  const [openSpotId, openSpot] = useState<string>();
  const [placing, setPlacing] = useState<Place>();

  const guideCall = useCall((options) => forage.guides.getGuide({ siteId }, options), [], REFRESH_MS);
  const guide = guideCall.value;
  // Asked before the guide has come, everything would be asked twice.
  const edition = guideCall.isLoading ? undefined : [servingVersion, guide?.revision];
  const spotsCall = useCall(edition && ((options) => loadSpots(siteId, options)), [edition]);
  const request = requestOf(wish);
  const walkCall = useCall(edition && wish.from && ((options) => forage.planner.planWalk(request, options)), [
    request,
    edition,
  ]);

  const siteSpots = spotsCall.value ?? NO_SPOTS;
  const walks = walkCall.value ? [walkCall.value, ...walkCall.value.alternatives] : [];
  const walk = walks[wish.walk] ?? walkCall.value;
  const spot = siteSpots.spotsById.get(openSpotId ?? '');

  // The address names the time, so that a link gives the same walk tomorrow.
  const change: ChangeWish = (changes) =>
    setWish({ ...wish, at: wish.at || siteMinute(site, new Date()), walk: 0, ...changes });
  const place = (which: Place, point: Point): void => {
    change({ [which]: point });
    setPlacing(undefined);
    openSpot(undefined);
    setTab('walk');
  };

  return (
    <WorkspaceContext.Provider
      value={{ ...siteSpots, site, guide, wish, change, walk, spot, openSpot, placing, setPlacing, place }}
    >
      <main class="sidebar">
        <Choice label="Panel" kind="tabs" options={TABS} value={tab} onChange={setTab} />
        <div class="panel" key={tab}>
          {tab === 'site' ? (
            <SitePanel />
          ) : (
            <Loaded call={spotsCall} what="sights">
              {() => (tab === 'walk' ? <WalkPanel call={walkCall} walks={walks} /> : <SightList />)}
            </Loaded>
          )}
        </div>
      </main>
      <MapPane />
      {spot && <SpotPanel key={spot.spotId} spot={spot} />}
    </WorkspaceContext.Provider>
  );
}
