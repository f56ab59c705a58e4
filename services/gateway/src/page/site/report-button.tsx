import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { forage } from '../api/client.ts';
import { useCall } from '../api/use-call.ts';
import { useWorkspace } from '../app/context.ts';
import { download } from '../parts/download.ts';
import { Icon } from '../parts/icon.tsx';
import { Problem } from '../parts/problem.tsx';

export function ReportButton(): JSX.Element {
  const { siteId } = useWorkspace().site;
  const [isWanted, setWanted] = useState(false);
  const { value, isLoading, error } = useCall(
    isWanted ? (options) => forage.insights.getReport({ siteId }, options) : undefined,
    [],
  );
  useEffect(() => {
    if (!value) return;
    setWanted(false);
    download(`${siteId}-report.html`, 'text/html', value.html);
  }, [value]);
  if (error) return <Problem error={error} />;
  return (
    <button class="button" aria-busy={isLoading} onClick={() => setWanted(true)}>
      <Icon name="download" /> Download the site’s report
    </button>
  );
}
