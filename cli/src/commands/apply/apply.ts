import { ForageError, Guide, GuideServiceDefinition, type Site } from '@forage/api';
import type { Connection } from '@forage/api/client';
import type { GlobalOptions } from '../../connect.ts';
import { counted, print, printable } from '../../terminal/output.ts';
import { deleteSiteAndWait } from '../erase.ts';
import { allSites } from '../sites.ts';
import type { Change } from './change.ts';
import { editChanges } from './edit-changes.ts';
import { mapChange } from './map-changes.ts';
import { siteChanges } from './site-changes.ts';
import type { DeclaredSite } from './sites-file.ts';

export type ApplyOptions = GlobalOptions & { file: string; dryRun?: boolean; prune?: boolean; yes?: boolean };

type SiteChange = Change & { siteId: string };

/** Every site is compared, and every file read, before anything changes. */
export async function apply(
  forage: Connection,
  declared: DeclaredSite[],
  options: ApplyOptions,
): Promise<void> {
  const { dryRun = false, prune, yes, json } = options;
  const others = new Map((await allSites(forage)).map((site) => [site.siteId, site]));
  const changes: SiteChange[] = [];
  for (const site of declared) {
    const { siteId } = site;
    const found = await naming(siteId, changesOf(forage, site, others.get(siteId)));
    changes.push(...found.flatMap((change) => (change.lines.length > 0 ? { ...change, siteId } : [])));
    others.delete(siteId);
  }
  for (const siteId of prune ? others.keys() : [])
    changes.push({
      siteId,
      lines: ['delete, with its photos'],
      make: () => deleteSiteAndWait(forage, siteId),
    });
  if (prune && others.size > 0 && !yes && !dryRun) {
    const message = `This would delete ${[...others.keys()].join(', ')}, and cannot be undone; add --yes to go ahead.`;
    throw new ForageError('FAILED_PRECONDITION', 'NOT_CONFIRMED', message);
  }

  for (const { siteId, lines, make } of changes) {
    if (make && !dryRun) await naming(siteId, make());
    if (!json) await print(lines.map((line) => printable(`${siteId}: ${line}`)).join('\n'));
  }
  const linesOf = (some: SiteChange[]): object[] =>
    some.flatMap(({ siteId, lines }) => lines.map((text) => ({ siteId, text })));
  const made = linesOf(changes.filter(({ make }) => make));
  const undeclaredSiteIds = prune ? [] : [...others.keys()];
  if (json)
    return print(
      JSON.stringify({
        dryRun,
        changes: made,
        waiting: linesOf(changes.filter(({ make }) => !make)),
        undeclaredSiteIds,
      }),
    );
  const outcome =
    made.length > 0
      ? `${dryRun ? 'Would make' : 'Made'} ${counted(made.length, 'change')}.`
      : 'Nothing to change.';
  const kept =
    undeclaredSiteIds.length > 0
      ? ` Left alone: ${counted(undeclaredSiteIds.length, 'site')} that the file does not name.`
      : '';
  await print(outcome + kept);
}

async function changesOf(
  forage: Connection,
  declared: DeclaredSite,
  stored: Site | undefined,
): Promise<Change[]> {
  const { siteId } = declared;
  const { site, changes } = await siteChanges(forage, declared, stored);
  const guide = stored
    ? await forage.to(GuideServiceDefinition).getGuide({ siteId })
    : Guide.create({ siteId });
  return [
    ...changes,
    ...(await editChanges(forage, declared, site, guide)),
    await mapChange(forage, declared, site, guide),
  ];
}

function naming<Result>(siteId: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    if (!(error instanceof ForageError)) throw error;
    throw new ForageError(error.code, error.reason, `${printable(siteId)}: ${error.message}`, error.field);
  });
}
