import { Audience } from '@forage/api';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWorkspace } from '../app/context.ts';
import { Choice } from '../parts/choice.tsx';
import { Commands } from '../parts/commands.tsx';
import { AUDIENCES } from '../parts/wording.ts';
import { AudienceSights } from './audience-sights.tsx';
import { Builds } from './builds.tsx';
import { Characteristics } from './characteristics.tsx';
import { Highlights } from './highlights.tsx';
import { ReportButton } from './report-button.tsx';

export function SitePanel(): JSX.Element {
  const { site, audiences } = useWorkspace();
  const [audience, setAudience] = useState(Audience.UNSPECIFIED);
  return (
    <>
      <h2>{site.displayName}</h2>
      {site.servingVersion ? (
        <>
          <Choice label="Audience" options={AUDIENCES} value={audience} onChange={setAudience} />
          <Characteristics audience={audience} />
          {audiences && <AudienceSights comparison={audiences} audience={audience} />}
          <Highlights audience={audience} />
          <ReportButton />
        </>
      ) : (
        <div>
          <p>This site has no model yet. Its spots appear once a build has finished.</p>
          <Commands lines={[`build --site ${site.siteId}`]} />
        </div>
      )}
      <Builds />
    </>
  );
}
