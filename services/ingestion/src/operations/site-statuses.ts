import {
  type Build,
  BuildState,
  type Erasure,
  type Site,
  type SiteStatus,
  type Stage,
  StageState,
} from '@forage/api';
import { type Catalog, type StageName, STAGES } from '@forage/catalog';
import { listedBuilds } from '../builds/listed-builds.ts';
import { PUBLISH_STEP } from '../builds/publisher.ts';
import { withProgress } from '../builds/stage-progress.ts';
import type { IngestionSettings } from '../settings.ts';

type Problem = Pick<SiteStatus, 'problem' | 'problemStage'>;

export class SiteStatuses {
  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Pick<IngestionSettings, 'stuckAfterSeconds'>,
  ) {}

  async of(sites: Site[], erasures: Erasure[]): Promise<SiteStatus[]> {
    const builds = await this.catalog.builds.getMany(
      sites.flatMap(({ siteId, servingVersion, latestVersion }) =>
        [servingVersion, latestVersion].map((version) => ({ siteId, version })),
      ),
    );
    const statuses: SiteStatus[] = [];
    for (const [index, site] of sites.entries()) {
      const [serving, newest] = builds.slice(2 * index, 2 * index + 2);
      const isListed = newest ? !newest.options?.temporary : site.latestVersion === 0;
      const latest = isListed ? newest : (await listedBuilds(this.catalog, site.siteId)).at(0);
      const erasure = erasures.find((each) => each.sites.some(({ siteId }) => siteId === site.siteId));
      const isOver = latest?.state !== BuildState.RUNNING && latest?.state !== BuildState.FAILED;
      const latestBuild = isOver
        ? latest && { ...latest, stages: [], options: undefined }
        : await withProgress(this.catalog, latest);
      statuses.push({
        site,
        servingTime: serving?.createTime,
        latestBuild,
        erasureTime: erasure?.createTime,
        ...(await this.#problemOf(latestBuild)),
      });
    }
    return statuses;
  }

  async #problemOf(build: Build | undefined): Promise<Problem> {
    const troubled = build?.stages.find(({ failure }) => failure);
    if (troubled || build?.state !== BuildState.RUNNING) {
      return { problemStage: troubled?.name ?? '', problem: build?.failure ?? troubled?.failure };
    }
    const untaken = build.stages.find((stage) => this.#isUntaken(stage, build));
    if (untaken) {
      const { service } = STAGES[untaken.name as StageName];
      const message = `No ${service} service has taken the stage up; check that one runs, reaches Kafka and is not busy.`;
      return {
        problemStage: untaken.name,
        problem: { code: 'UNAVAILABLE', reason: 'STAGE_NOT_TAKEN', message },
      };
    }
    const problem = (await this.catalog.stageRuns.get({ ...build, stage: PUBLISH_STEP }))?.failure;
    return { problemStage: problem ? PUBLISH_STEP : '', problem };
  }

  /** A stage that waits with some progress is waiting for images, not for a service. */
  #isUntaken({ name, state, progress, attemptCount }: Stage, { stages, createTime }: Build): boolean {
    if (state !== StageState.WAITING || (progress > 0 && attemptCount === 0)) return false;
    const inputEndsMs = STAGES[name as StageName].needs.map(
      (input) => stages.find((stage) => stage.name === input)?.endTime?.getTime() ?? Infinity,
    );
    return (
      Date.now() - Math.max(createTime!.getTime(), ...inputEndsMs) > this.settings.stuckAfterSeconds * 1000
    );
  }
}
