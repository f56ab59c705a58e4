import { listAll } from '@forage/api';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { REFRESH_MS, useCall } from '../api/use-call.ts';
import { Problem } from '../parts/problem.tsx';
import { parseWish } from './address.ts';
import { Header } from './header.tsx';
import { NoSites } from './no-sites.tsx';
import { TokenForm } from './token-form.tsx';
import { useAddress } from './use-address.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import { Workspace } from './workspace.tsx';

export function App(): JSX.Element {
  const [wish, setWish] = useAddress();
  const { value: sites, error } = useCall(
    (options) =>
      listAll(
        (page) => forage.sites.listSites(page, options),
        (page) => page.sites,
      ),
    [],
    REFRESH_MS,
  );
  const siteId = wish.site || (sites?.find(({ servingVersion }) => servingVersion) ?? sites?.[0])?.siteId;
  const site = sites?.find((each) => each.siteId === siteId);
  // Or a site that is built later could take its place.
  useLayoutEffect(() => {
    if (siteId && !wish.site) setWish({ ...wish, site: siteId }, true);
  }, [siteId, wish.site]);
  useKeptFocus();

  const content = (): JSX.Element => {
    if (error?.code === 'UNAUTHENTICATED') return <TokenForm error={error} />;
    if (site) {
      const siteWish = { ...wish, site: site.siteId };
      return <Workspace key={siteId} site={site} wish={siteWish} setWish={setWish} />;
    }
    if (sites?.length === 0) return <NoSites />;
    return (
      <main class="welcome">
        {error && <Problem error={error} />}
        {!error && sites && <p role="alert">There is no site “{siteId}” here. Choose one above.</p>}
        {!error && !sites && (
          <p class="loading" role="status">
            Loading sites…
          </p>
        )}
      </main>
    );
  };

  return (
    <div class="app">
      <Header sites={sites ?? []} site={site} onChoose={(id) => setWish({ ...parseWish(''), site: id })} />
      {content()}
    </div>
  );
}
