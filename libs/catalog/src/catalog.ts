import { BuildState, invalidArgument, OWNER, type Viewer } from '@forage/api';
import { type Store, View } from '@forage/platform';
import { Artifacts } from './builds/artifacts.ts';
import type { BuildId } from './builds/stages.ts';
import { siteNotFound, versionNotFound } from './not-found.ts';
import { PhotoView } from './photo-view.ts';
import { GuideView } from './places/guide-view.ts';
import { PlaceFiles } from './places/place-files.ts';
import { SiteViews } from './site-views.ts';
import { type BuildRecord, BUILDS, type SiteRecord, SITES } from './tables/ingestion.ts';
import { IMAGE_REVISIONS, PHOTO_IMAGES } from './tables/vision.ts';
import { STAGE_RUNS } from './tables/work.ts';
import { Tombstones } from './tombstones.ts';

const SITE_ID = /^[a-z0-9][a-z0-9_-]{0,62}$/;

/** What services may read of each other's tables. Erased photographers are already left out. */
export class Catalog {
  readonly sites: View<typeof SITES>;
  readonly photos: PhotoView;
  readonly photoImages: View<typeof PHOTO_IMAGES>;
  readonly imageRevisions: View<typeof IMAGE_REVISIONS>;
  readonly builds: View<typeof BUILDS>;
  readonly stageRuns: View<typeof STAGE_RUNS>;
  readonly artifacts: Artifacts;
  readonly guides: GuideView;
  readonly placeFiles: PlaceFiles;
  readonly siteViews: SiteViews;

  constructor(
    store: Store,
    readonly tombstones = new Tombstones(store),
  ) {
    this.sites = new View(store, SITES);
    this.photos = new PhotoView(store, tombstones);
    this.photoImages = new View(store, PHOTO_IMAGES, (link) => !tombstones.hides(link));
    this.imageRevisions = new View(store, IMAGE_REVISIONS);
    this.builds = new View(store, BUILDS);
    this.stageRuns = new View(store, STAGE_RUNS);
    this.artifacts = new Artifacts(store);
    this.guides = new GuideView(store);
    this.placeFiles = new PlaceFiles(store);
    this.siteViews = new SiteViews(this.artifacts);
  }

  async requireSite(siteId: string, viewer: Viewer = OWNER): Promise<SiteRecord> {
    checkSiteId(siteId);
    const site = await this.sites.get({ siteId });
    if (!site) throw siteNotFound(siteId);
    return this.siteViews.require(site, viewer);
  }

  /** Also while its removal is under way. */
  async isDropped({ siteId, version }: BuildId): Promise<boolean> {
    const build = await this.builds.get({ siteId, version });
    return !build || build.state === BuildState.EXPIRED;
  }

  async requireBuild({ siteId, version }: BuildId): Promise<BuildRecord> {
    const build = await this.builds.get({ siteId, version });
    if (build) return build;
    await this.requireSite(siteId);
    throw versionNotFound({ siteId, version });
  }
}

export function checkSiteId(siteId: string): void {
  if (SITE_ID.test(siteId)) return;
  const message =
    'Give a site id of 1 to 63 lower-case letters, digits, hyphens and underscores, such as "pisa".';
  throw invalidArgument('site_id', 'INVALID_SITE_ID', message);
}
