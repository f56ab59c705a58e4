import { type Build, type Manifest, type Stage, StageRun, StageState } from '@forage/api';
import type { Catalog } from '@forage/catalog';
import { isLeased } from '@forage/platform';

/** A build stores only its stages' names. Their state is read from the manifests and the leases. */
export async function withProgress(catalog: Catalog, build: Build): Promise<Build> {
  const runs = await catalog.stageRuns.getMany(build.stages.map(({ name }) => ({ ...build, stage: name })));
  const manifests = await catalog.artifacts.manifestsOf(build);
  const stages = build.stages.map(({ name }, index) => stageOf(name, manifests.get(name), runs[index]));
  return { ...build, stages, options: build.options && { ...build.options, excludedUserIds: [] } };
}

function stageOf(name: string, manifest: Manifest | undefined, run: StageRun = StageRun.create()): Stage {
  return {
    name,
    state: manifest ? StageState.DONE : unfinishedState(run),
    progress: manifest ? 1 : run.progress,
    attemptCount: run.attemptCount,
    summary: manifest?.summary ?? '',
    startTime: run.startTime,
    endTime: manifest?.createTime,
    failure: manifest ? undefined : run.failure,
  };
}

function unfinishedState(run: StageRun): StageState {
  if (run.abandoned) return StageState.FAILED;
  return isLeased(run) && !run.failure ? StageState.RUNNING : StageState.WAITING;
}
