// The steps of planning, each in a folder that imports only earlier ones: request, candidates, search, itinerary.
import { ReasonKind, Strategy, type Walk } from '@forage/api';
import { RequiredPlacesDoNotFitError } from '@forage/orienteering';
import { type Candidate, shortlist, assessSpots } from './candidates/candidates.ts';
import { betterStart, checkReach, metersFromSite, startTooFar } from './candidates/reach.ts';
import { checkRequiredSpots, checkSiteIsOpen, requiredSpotsDoNotFit } from './candidates/refusals.ts';
import { itineraryOf } from './itinerary/itinerary.ts';
import { noticesFor, noticesOfAlternatives } from './itinerary/notices.ts';
import { omissionsFrom } from './itinerary/omissions.ts';
import type { WalkContext } from './request/context.ts';
import { planAlternatives } from './search/alternatives.ts';
import { OPTIMAL_STRATEGY } from './search/optimal-strategy.ts';
import { PAPER_STRATEGY } from './search/paper/paper-strategy.ts';
import { replan } from './search/replanning.ts';
import type { Plan } from './search/strategy.ts';
import { walkProblemOf, type WalkProblem } from './search/walk-problem.ts';

/** A walk that is decided, but not yet put into words. */
export interface Draft {
  assessed: Candidate[];
  problem: WalkProblem;
  /** The best plan, then its alternatives. */
  plans: Plan[];
}

/** @param earlier A draft of the same request at another time. */
export async function draftWalk(context: WalkContext, earlier?: Draft): Promise<Draft> {
  checkReach(context);
  checkSiteIsOpen(context);
  const assessed = assessSpots(context);
  checkRequiredSpots(assessed, context);
  const candidates = shortlist(assessed, context);
  const startsOutside = context.named.seen.size === 0 && metersFromSite(context, context.start.location) > 0;
  if (candidates.length === 0 && startsOutside && assessed.some(isTooFar)) throw startTooFar(context);

  const problem = walkProblemOf(context, candidates, earlier?.problem);
  return { assessed, problem, plans: choosePlans(problem, context) };
}

export async function planWalk(context: WalkContext): Promise<Walk> {
  const { assessed, problem, plans } = await draftWalk(context);
  const { candidates } = problem;
  const [walk, ...alternatives] = plans.map((plan) => {
    const visited = plan.order.map((place) => candidates[place].spot);
    const itinerary = itineraryOf(context, problem, plan);
    itinerary.omissions = omissionsFrom(context, assessed, visited);
    if (candidates.length === 0) {
      itinerary.suggestedStart = betterStart(
        context,
        assessed.filter(isTooFar).map(({ spot }) => spot),
      );
    }
    return { ...itinerary, notices: noticesFor(context, itinerary, plan) };
  });
  return {
    ...walk,
    alternatives,
    notices: [...walk.notices, ...noticesOfAlternatives(context, alternatives)],
  };
}

function choosePlans(problem: WalkProblem, context: WalkContext): Plan[] {
  const strategy = context.request.strategy === Strategy.PAPER ? PAPER_STRATEGY : OPTIMAL_STRATEGY;
  try {
    const best = replan(strategy, problem, context);
    return [best, ...planAlternatives(strategy, problem, context, best)];
  } catch (error) {
    throw error instanceof RequiredPlacesDoNotFitError ? requiredSpotsDoNotFit(error) : error;
  }
}

function isTooFar({ exclusion }: Candidate): boolean {
  return exclusion === ReasonKind.OUT_OF_REACH || exclusion === ReasonKind.NO_WAY;
}
