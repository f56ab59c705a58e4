import type { JSX } from 'preact';
import { SETTINGS } from '../api/settings.ts';
import { useCall } from '../api/use-call.ts';

/** Commands for an operator. Each names this server, so that it works whichever folder or store that uses. */
export function Commands({ lines }: { lines: string[] }): JSX.Element {
  const { value: settings } = useCall(() => SETTINGS, []);
  const server = settings && `${location.hostname}:${settings.grpcPort}`;
  return <pre>{server && lines.map((line) => `forage ${line} --server ${server}`).join('\n')}</pre>;
}
