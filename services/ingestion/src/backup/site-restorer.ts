import {
  BuildOptions,
  BuildState,
  type FinishRestoreRequest,
  type FinishRestoreResponse,
  ForageError,
  type RestoreBatchRequest,
  type Site,
  type StartRestoreRequest,
} from '@forage/api';
import {
  type BuildRecord,
  type PhotographerAtSite,
  type PhotoRecord,
  type SiteRecord,
  type StageResults,
} from '@forage/catalog';
import { requireRestoring, restoreBatch, type RestoredBatch } from '@forage/catalog/backup';
import { PHOTOS } from '@forage/catalog/tables/ingestion';
import { checkPoint, Collection, type Fields, type Store } from '@forage/platform';
import type { Builds } from '../builds/builds.ts';
import type { ServingVersions } from '../builds/serving-versions.ts';
import { addTombstones } from '../erasure/add-tombstones.ts';
import type { Records } from '../records.ts';
import { checkedArea } from '../sites/area.ts';
import type { Sites } from '../sites/sites.ts';
import { readManifest } from './manifest.ts';

/** The site exists from the first step on, so an erasure or a deletion finds all that a cut-off restore has left. */
export class SiteRestorer {
  constructor(
    private readonly store: Store,
    private readonly records: Records,
    private readonly sites: Sites,
    private readonly builds: Builds,
    private readonly serving: ServingVersions,
    private readonly results: StageResults,
  ) {}

  async start(request: StartRestoreRequest): Promise<Site> {
    const { backupId, site: saved, build, importedInputs, erased } = readManifest(request);
    const { siteId, source, otherSources, neighborSources, revision, latestVersion, buildIds } = saved;
    const planned = {
      ...(await this.sites.plan(saved)),
      area: checkedArea(saved.area),
      source,
      otherSources,
      neighborSources,
      revision,
      latestVersion,
      buildIds,
      oldestRetainedVersion: build?.version ?? 0,
      restore: { backupId, modelVersion: build?.version ?? 0 },
    };
    if (request.validateOnly) return planned;
    const begun = await this.records.sites.get(saved);
    const site = begun?.restore?.backupId === backupId ? begun : await this.sites.create(planned);
    // The same ids may be other people's at this installation's other sites.
    await addTombstones(
      this.records,
      erased.map((each) => ({
        photographerHash: each.photographerHash,
        source: each.source,
        sparedSiteIds: [],
        onlySiteId: siteId,
      })),
    );
    await this.records.importedInputs.insertMany(importedInputs);
    return site;
  }

  async restore(request: RestoreBatchRequest): Promise<void> {
    const target = { store: this.store, catalog: this.records, owner: 'ingestion' as const };
    const stored = await restoreBatch(target, request, async (batch) => {
      if (batch.part.table.name === PHOTOS.name)
        for (const { location } of batch.documents as unknown as PhotoRecord[])
          checkPoint(location, 'batch.documents');
      const erased = new Set(await this.#findErased(batch));
      return batch.documents.filter((document) => !erased.has(document));
    });
    // An erasure that began during this write may have ended without seeing it.
    await this.records.tombstones.refresh();
    await new Collection(this.store, stored.part.table).delete(await this.#findErased(stored));
  }

  async finish(request: FinishRestoreRequest): Promise<FinishRestoreResponse> {
    const { backupId, site: saved, build } = readManifest(request);
    const { siteId } = saved;
    const site = await requireRestoring(this.records, siteId, backupId);
    const isServed = build !== undefined && (await this.#serve(site, build));
    const isBehind = isServed && build.siteRevision !== saved.revision;
    await this.records.sites.patch({ siteId }, (current) => ({
      pinned: isServed && saved.pinned && saved.servingVersion === build.version,
      staleTime: current.staleTime ?? saved.staleTime ?? (isBehind ? new Date() : undefined),
      unbuiltChangeCount: Math.max(current.unbuiltChangeCount, saved.unbuiltChangeCount),
    }));
    let rebuiltVersion = 0;
    if (build && !isServed) {
      await this.results.drop(build);
      await this.sites.refit(siteId);
      rebuiltVersion = (await this.builds.start(siteId, BuildOptions.create())).version;
    }
    await this.records.sites.patch({ siteId }, () => ({ restore: undefined }));
    return { site: await this.records.requireSite(siteId), rebuiltVersion };
  }

  /** False when the version is barred, or a build that began during the restore may have cleared its bytes away. */
  async #serve(site: SiteRecord, build: BuildRecord): Promise<boolean> {
    const { siteId, version } = build;
    const others = (await this.records.builds.list({ siteId })).filter((other) => other.version !== version);
    if (version < site.oldestRetainedVersion || others.length > 0) return false;
    const manifests = await this.records.artifacts.manifestsOf(build);
    if (!build.stages.every(({ name }) => manifests.has(name))) {
      const message = "The model's batches have not all arrived; send them, and finish again.";
      throw new ForageError('FAILED_PRECONDITION', 'RESTORE_INCOMPLETE', message);
    }
    await this.records.builds.insert({ ...build, state: BuildState.PUBLISHED, failure: undefined });
    if ((await this.serving.publish(build)).servingVersion === version) return true;
    await this.records.builds.delete([build]);
    return false;
  }

  /**
   * The documents of erased photographers. Whoever is in a model has a photo at its site or is among its former
   * photographers, so finding one bars the model, as an erasure does.
   */
  async #findErased({ site, part, documents }: RestoredBatch): Promise<Fields[]> {
    const { defaults } = part.table;
    if (!('userId' in defaults || 'photographerHash' in defaults)) return [];
    const { tombstones, sites } = this.records;
    const erased = documents.filter((document) => {
      const photographer = document as unknown as PhotographerAtSite;
      const sources = photographer.source === site.source ? site.neighborSources : [];
      return (
        tombstones.hides(photographer) ||
        sources.some((source) => tombstones.hides({ ...photographer, source }))
      );
    });
    const floor = site.restore!.modelVersion + 1;
    if (erased.length > 0)
      await sites.patch(site, ({ oldestRetainedVersion }) =>
        floor > oldestRetainedVersion ? { oldestRetainedVersion: floor } : undefined,
      );
    return erased;
  }
}
