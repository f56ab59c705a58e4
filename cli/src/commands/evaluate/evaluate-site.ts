import { type Evaluation, ForageError, Verdict } from '@forage/api';
import {
  dealFolds,
  type Fold,
  judge,
  type Method,
  notesOnReproduction,
  notesOnTrials,
  popularPaths,
  type RealWalk,
  reproduce,
  REPRODUCTION_METHODS,
  runTrial,
  type Trial,
  VERDICT_METHODS,
} from '@forage/evaluation';
import { counted } from '../../terminal/output.ts';
import { Progress } from '../../terminal/progress.ts';
import { chooseWalks, type Protocol } from './choose-walks.ts';
import type { SiteApi, TrialModel } from './site-api.ts';

/** How a build fails when a fold held most of the site's photos. */
const TOO_LITTLE_LEFT = new Set(['TOO_FEW_PHOTOS', 'NO_SPOTS']);

export async function evaluateSite(api: SiteApi, protocol: Protocol): Promise<Evaluation> {
  const progress = new Progress();
  const { usual, notes, paper } = await chooseWalks(api, protocol);
  const trips = paper?.trips ?? new Set<RealWalk>();
  const methodsFor = (walk: RealWalk): Method[] => (trips.has(walk) ? REPRODUCTION_METHODS : VERDICT_METHODS);

  const folds = dealFolds([...new Set([...usual, ...trips])], protocol.foldCount, protocol.seed);
  const trialsByFold: Trial[][] = [];
  for (const [index, fold] of folds.entries()) {
    progress.log(
      `Fold ${index + 1} of ${folds.length}: building without ${counted(fold.userIds.length, 'photographer')}`,
    );
    try {
      trialsByFold.push(
        await api.withModel(fold.userIds, (model) =>
          tryFold(api, model, fold, paper?.allWalks ?? [], methodsFor),
        ),
      );
    } catch (error) {
      if (!(error instanceof ForageError && TOO_LITTLE_LEFT.has(error.reason))) throw error;
      notes.push(`Fold ${index + 1} is left out: without its photographers the site has no spots.`);
    }
  }

  const trials = trialsByFold.flat();
  const [onUsual, onTrips] = [usual, trips].map((chosen) => trials.filter(({ real }) => chosen.has(real)));
  const reproduction = paper && reproduce(paper.whole, paper.rule, onTrips, trials);
  return {
    ...judge(onUsual),
    ...(usual.size === 0 && { verdict: Verdict.NO_WALKS }),
    siteId: api.siteId,
    foldCount: trialsByFold.length,
    reproduction,
    notes: [
      ...notes,
      ...notesOnTrials(onUsual),
      ...(reproduction ? notesOnReproduction(reproduction, onTrips) : []),
    ],
  };
}

async function tryFold(
  api: SiteApi,
  { modelVersion, map }: TrialModel,
  fold: Fold,
  walksForPaths: RealWalk[],
  methodsFor: (walk: RealWalk) => Method[],
): Promise<Trial[]> {
  const heldOut = new Set(fold.userIds);
  const training = {
    map,
    popularPath: popularPaths(
      walksForPaths.filter(({ userId }) => !heldOut.has(userId)),
      map,
    ),
  };
  const progress = new Progress();
  const trials: Trial[] = [];
  for (const real of fold.walks) {
    progress.update(`Planning walk ${trials.length + 1} of ${fold.walks.length}`);
    trials.push(
      await runTrial(real, methodsFor(real), training, (request) => api.plan(modelVersion, request)),
    );
  }
  progress.clear();
  return trials;
}
