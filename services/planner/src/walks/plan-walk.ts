import { ReasonKind, Strategy, type Walk } from '@forage/api';
import { RequiredPlacesDoNotFitError } from '@forage/orienteering';
import { PAPER_STRATEGY } from '../paper/paper-strategy.ts';
import { planAlternatives } from './alternatives.ts';
import { type Candidate, shortlist, surveySpots } from './candidates.ts';
import { itineraryOf } from './itinerary.ts';
import { noticesFor, noticesOfAlternatives } from './notices.ts';
import { omissionsFrom } from './omissions.ts';
import { OPTIMAL_STRATEGY } from './optimal-strategy.ts';
import type { Outing } from './outing.ts';
import { betterStart, checkReach, metersFromSite, startTooFar } from './reach.ts';
import { checkRequiredSpots, checkSiteIsOpen, requiredSpotsDoNotFit } from './refusals.ts';
import { planSteadily } from './replanning.ts';
import type { Plan } from './strategy.ts';
import { poseProblem, type WalkProblem } from './walk-problem.ts';

/** A walk that is decided, but not yet put into words. */
export interface Draft {
  survey: Candidate[];
  problem: WalkProblem;
  /** The best plan, then its alternatives. */
  plans: Plan[];
}

/** @param earlier A draft of the same outing at another time. */
export async function draftWalk(outing: Outing, earlier?: Draft): Promise<Draft> {
  checkReach(outing);
  checkSiteIsOpen(outing);
  const survey = surveySpots(outing);
  checkRequiredSpots(survey, outing);
  const candidates = shortlist(survey, outing);
  const startsOutside = outing.wishes.seen.size === 0 && metersFromSite(outing, outing.start.location) > 0;
  if (candidates.length === 0 && startsOutside && survey.some(isTooFar)) throw startTooFar(outing);
  await outing.terrain.prepare(candidates.map(({ spot }) => spot));

  const problem = poseProblem(outing, candidates, earlier?.problem);
  return { survey, problem, plans: choosePlans(problem, outing) };
}

export async function planWalk(outing: Outing): Promise<Walk> {
  const { survey, problem, plans } = await draftWalk(outing);
  const { candidates } = problem;
  const [walk, ...alternatives] = plans.map((plan) => {
    const visited = plan.order.map((place) => candidates[place].spot);
    const itinerary = itineraryOf(outing, problem, plan);
    itinerary.omissions = omissionsFrom(outing, survey, visited);
    if (candidates.length === 0) {
      itinerary.suggestedStart = betterStart(
        outing,
        survey.filter(isTooFar).map(({ spot }) => spot),
      );
    }
    return { ...itinerary, notices: noticesFor(outing, itinerary, plan) };
  });
  return {
    ...walk,
    alternatives,
    notices: [...walk.notices, ...noticesOfAlternatives(outing, alternatives)],
  };
}

function choosePlans(problem: WalkProblem, outing: Outing): Plan[] {
  const strategy = outing.request.strategy === Strategy.PAPER ? PAPER_STRATEGY : OPTIMAL_STRATEGY;
  try {
    const best = planSteadily(strategy, problem, outing);
    return [best, ...planAlternatives(strategy, problem, outing, best)];
  } catch (error) {
    throw error instanceof RequiredPlacesDoNotFitError ? requiredSpotsDoNotFit(error) : error;
  }
}

function isTooFar({ obstacle }: Candidate): boolean {
  return obstacle === ReasonKind.OUT_OF_REACH || obstacle === ReasonKind.NO_WAY;
}
