// The steps of planning, each in a folder that imports only earlier ones: request, candidates, search, itinerary.
// `days` runs them once for each day.
import { ReasonKind, Strategy, type Walk } from '@forage/api';
import { RequiredPlacesDoNotFitError } from '@forage/orienteering';
import { appointmentsOf } from './candidates/appointments.ts';
import { assessSpots, type Candidate } from './candidates/candidates.ts';
import { betterStart, checkReach, metersFromSite, startTooFar } from './candidates/reach.ts';
import { checkRequiredSpots, checkSiteIsOpen, requiredSpotsDoNotFit } from './candidates/refusals.ts';
import { shortlist } from './candidates/shortlist.ts';
import { itineraryOf } from './itinerary/itinerary.ts';
import { noticesFor, noticesOfAlternatives } from './itinerary/notices.ts';
import { omissionsFrom } from './itinerary/omissions.ts';
import type { WalkContext } from './request/context.ts';
import { planAlternatives } from './search/alternatives.ts';
import { waitForLight } from './search/light-waits.ts';
import { OPTIMAL_STRATEGY } from './search/optimal-strategy.ts';
import { PAPER_STRATEGY } from './search/paper/paper-strategy.ts';
import { replan } from './search/replanning.ts';
import type { Plan } from './search/strategy.ts';
import { walkProblemOf, type WalkProblem, waypointOf } from './search/walk-problem.ts';

/** A walk that is decided, but not yet put into words. */
export interface Draft {
  assessed: Candidate[];
  problem: WalkProblem;
  /** The best plan, then its alternatives. */
  plans: Plan[];
}

/** @param earlier A draft of the same request at another time, from whose order the search sets out. */
export async function draftWalk(context: WalkContext, earlier?: Draft): Promise<Draft> {
  checkReach(context);
  checkSiteIsOpen(context);
  const appointments = appointmentsOf(context);
  const assessed = await assessSpots(context);
  checkRequiredSpots(assessed, context);
  await context.pauseIfDue();
  const candidates = shortlist(assessed, context);
  const startsOutside = context.named.seen.size === 0 && metersFromSite(context, context.start.location) > 0;
  if (candidates.length === 0 && startsOutside && assessed.some(isTooFar)) throw startTooFar(context);

  const problem = await walkProblemOf(context, { assessed, candidates, appointments });
  return {
    assessed,
    problem,
    plans: await choosePlans(problem, context, earlier && orderOf(earlier, problem)),
  };
}

export async function planWalk(context: WalkContext): Promise<Walk> {
  const draft = await draftWalk(context);
  const walks: Walk[] = [];
  for (const plan of draft.plans) walks.push(await describe(context, draft, plan));
  const [walk, ...alternatives] = walks;
  return {
    ...walk,
    alternatives,
    notices: [...walk.notices, ...noticesOfAlternatives(context, alternatives)],
  };
}

async function describe(context: WalkContext, draft: Draft, chosen: Plan): Promise<Walk> {
  const { assessed } = draft;
  const [problem, plan] =
    context.request.strategy === Strategy.PAPER
      ? [draft.problem, chosen]
      : waitForLight(context, draft.problem, chosen);
  const walk = await itineraryOf(context, problem, plan);
  await context.pauseIfDue();
  walk.omissions = omissionsFrom(
    context,
    assessed,
    plan.order.map((place) => problem.stops[place]),
  );
  if (problem.candidates.length === 0) {
    walk.suggestedStart = betterStart(
      context,
      assessed.filter(isTooFar).map(({ spot }) => spot),
    );
  }
  return { ...walk, notices: noticesFor(context, walk, plan) };
}

async function choosePlans(
  problem: WalkProblem,
  context: WalkContext,
  initialOrder?: number[],
): Promise<Plan[]> {
  const strategy = context.request.strategy === Strategy.PAPER ? PAPER_STRATEGY : OPTIMAL_STRATEGY;
  try {
    const best = await replan(strategy, problem, context, initialOrder);
    return [best, ...(await planAlternatives(strategy, problem, context, best))];
  } catch (error) {
    throw error instanceof RequiredPlacesDoNotFitError ? requiredSpotsDoNotFit(error, context) : error;
  }
}

/** A draft's best order, as places of another problem. */
function orderOf({ problem, plans: [plan] }: Draft, other: WalkProblem): number[] {
  const waypoints = other.stops.map(waypointOf);
  return plan.order
    .map((place) => waypoints.indexOf(waypointOf(problem.stops[place])))
    .filter((place) => place >= 0);
}

function isTooFar({ exclusion }: Candidate): boolean {
  return exclusion === ReasonKind.OUT_OF_REACH || exclusion === ReasonKind.NO_WAY;
}
