import { seesEverything, unlessOutage, type Viewer, withinReach } from '@forage/api';
import { type Box, boxAt, extendBox, LocalFrame, type Point } from '@forage/geo';
import { SizedCache } from '@forage/platform';
import type { Artifacts } from './builds/artifacts.ts';
import { versionKey } from './builds/version-key.ts';
import { siteNotFound, versionNotFound } from './not-found.ts';
import type { SiteRecord } from './tables/ingestion.ts';

const MEMORY_MB = 4;
const BYTES_PER_VERSION = 300;
const MARGIN_METERS = 200;
/** The side of the box that stands for a site without spots. */
const ROUGH_DEGREES = 0.5;

interface VersionFacts {
  /** Its spots may be one person's. */
  isPersonal: boolean;
  /** Only for a site with an anchor. */
  spotBounds?: Box;
  sizeBytes: number;
}

/**
 * Sites as a viewer may know them. One who does not see everything finds no personal site or version, and no anchor
 * or bounds that are the position of somebody's photo.
 */
export class SiteViews {
  readonly #facts = new SizedCache<VersionFacts>(MEMORY_MB);

  constructor(private readonly artifacts: Artifacts) {}

  /** Those of the sites that the viewer may know. */
  async of(stored: SiteRecord[], viewer: Viewer): Promise<SiteRecord[]> {
    const sites = withinReach(stored, viewer);
    if (seesEverything(viewer)) return sites;
    const views: SiteRecord[] = [];
    for (const site of sites) {
      if (site.settings!.personal) continue;
      // A damaged version answers nothing, and must not take its site out of lists.
      const serving = site.servingVersion
        ? await this.factsOf(site, site.servingVersion).catch(unlessOutage)
        : undefined;
      if (serving?.isPersonal) continue;
      const { anchor } = site.area!;
      const bounds = anchor && (serving?.spotBounds ?? roughBox(anchor));
      views.push(bounds ? { ...site, area: { bounds, outline: [], anchor: undefined } } : site);
    }
    return views;
  }

  async require(site: SiteRecord, viewer: Viewer): Promise<SiteRecord> {
    const [view] = await this.of([site], viewer);
    if (!view) throw siteNotFound(site.siteId);
    return view;
  }

  /** For a finished version of a site as it is stored. */
  async requireVersion(site: SiteRecord, version: number, viewer: Viewer): Promise<void> {
    if (!seesEverything(viewer) && (await this.factsOf(site, version)).isPersonal)
      throw versionNotFound({ siteId: site.siteId, version });
  }

  /** Keeps them in memory, so that a planner that has asked can answer without the store. */
  factsOf(site: SiteRecord, version: number): Promise<VersionFacts> {
    const hasAnchor = site.area!.anchor !== undefined;
    return this.#facts.get(`${versionKey(site, version)}/${hasAnchor}`, async () => {
      const build = { siteId: site.siteId, version };
      const manifest = (await this.artifacts.manifestsOf(build)).get('spots');
      if (!manifest) throw versionNotFound(build);
      const facts = { isPersonal: manifest.parameters.personal !== 'false', sizeBytes: BYTES_PER_VERSION };
      if (facts.isPersonal || !hasAnchor) return facts;
      const { spots } = await this.artifacts.load(build, 'spots', ['spots']);
      return { ...facts, spotBounds: boxAround(spots.map(({ location }) => location!)) };
    });
  }
}

function boxAround(points: Point[]): Box {
  const corners = points.flatMap((point) =>
    [-MARGIN_METERS, MARGIN_METERS].map((meters) => new LocalFrame(point).pointAt(meters, meters)),
  );
  return corners.reduce(extendBox, boxAt(points[0]));
}

function roughBox({ latitude, longitude }: Point): Box {
  const [south, west] = [latitude, longitude].map(
    (degrees) => ROUGH_DEGREES * Math.floor(degrees / ROUGH_DEGREES),
  );
  return {
    south,
    west,
    north: Math.min(90, south + ROUGH_DEGREES),
    east: Math.min(180, west + ROUGH_DEGREES),
  };
}
