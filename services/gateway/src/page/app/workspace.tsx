import type { Site } from '@forage/api';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MapPane } from '../map/map-pane.tsx';
import { Choice } from '../parts/choice.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { DaySheet } from '../sheet/day-sheet.tsx';
import { SitePanel } from '../site/site-panel.tsx';
import { SightList } from '../spots/sight-list.tsx';
import { SpotPanel } from '../spots/spot-panel.tsx';
import { WalkPanel } from '../walk/walk-panel.tsx';
import { WalkingPanel } from '../walking/walking-panel.tsx';
import { WorkspaceContext } from './context.ts';
import { Messages } from './messages.tsx';
import type { SetWish } from './use-address.ts';
import { useWorkspaceState } from './use-workspace-state.ts';
import type { Tab, Wish } from './wish.ts';

const TABS: Record<string, Tab> = { Walk: 'walk', Sights: 'sights', 'About the site': 'site' };

interface Props {
  site: Site;
  wish: Wish;
  setWish: SetWish;
}

/** One site: its map, and the panels beside it. */
export function Workspace({ site, wish, setWish }: Props): JSX.Element {
  const [state, spotsCall] = useWorkspaceState(site, wish, setWish);
  const { tab, showTab, plan, walking, spot } = state;
  const sheetWalk = tab === 'sheet' && plan.walk;

  // The browser's own Print gives the day sheet too.
  useLayoutEffect(() => {
    const showSheet = (): void => plan.walk && showTab('sheet');
    addEventListener('beforeprint', showSheet);
    return () => removeEventListener('beforeprint', showSheet);
  });

  const panel = (): JSX.Element => {
    if (tab === 'site') return <SitePanel />;
    if (walking) return <WalkingPanel walking={walking} />;
    return (
      <Loaded call={spotsCall} what="sights">
        {() => (tab === 'sights' ? <SightList /> : <WalkPanel />)}
      </Loaded>
    );
  };

  // The map comes first, since it has a few controls and a panel may have hundreds.
  return (
    <WorkspaceContext.Provider value={state}>
      <MapPane />
      <Messages />
      {sheetWalk ? (
        <DaySheet walk={sheetWalk} />
      ) : (
        <main class="sidebar" tabIndex={-1}>
          {!walking && <Choice label="Panel" kind="tabs" options={TABS} value={tab} onChange={showTab} />}
          <div class="panel" key={tab}>
            {panel()}
          </div>
        </main>
      )}
      {spot && !sheetWalk && <SpotPanel key={spot.spotId} spot={spot} />}
    </WorkspaceContext.Provider>
  );
}
