import { Strategy, type Walk } from '@forage/api';
import { planAsInPaper } from '../paper/paper-strategy.ts';
import { findCandidates } from './candidates.ts';
import { itineraryOf } from './itinerary.ts';
import { noticesFor } from './notices.ts';
import { planOptimally } from './optimal-strategy.ts';
import type { Outing } from './outing.ts';
import { betterStart, checkReach, metersFromSite, startTooFar } from './reach.ts';
import { poseProblem } from './walk-problem.ts';

export function planWalk(outing: Outing): Walk {
  checkReach(outing);
  const candidates = findCandidates(outing);
  if (candidates.length === 0 && metersFromSite(outing, outing.start.location) > 0) throw startTooFar(outing);
  const problem = poseProblem(outing, candidates);
  const plan = (outing.request.strategy === Strategy.PAPER ? planAsInPaper : planOptimally)(problem, outing);
  const walk = itineraryOf(outing, problem, plan);
  if (candidates.length === 0) walk.suggestedStart = betterStart(outing, outing.model.spots);
  return { ...walk, notices: noticesFor(outing, walk, plan) };
}
