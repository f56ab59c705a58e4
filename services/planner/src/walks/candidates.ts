import { type ModelSpot, SETUP_SECONDS } from '../sites/site-model.ts';
import { appealOf } from './appeal.ts';
import { type Outing, secondsFrom } from './outing.ts';

/** No walk has use for more, and the search's time grows with them. */
const MAX_CANDIDATES = 300;

/** A spot that the walk could stop at, if at no other. Stays include their set-up. */
export interface Candidate {
  spot: ModelSpot;
  appeal: number;
  /** From the start to the spot, and on to the end. */
  walkSeconds: number;
  minStaySeconds: number;
  maxStaySeconds: number;
}

/** The spots within reach. When none allows a proper stay, those that allow a single photo. */
export function findCandidates(outing: Outing): Candidate[] {
  const { model, start, end, budgetSeconds } = outing;
  const there = secondsFrom(outing, start, model.spots);
  const back = secondsFrom(outing, end, model.spots);
  const all = model.spots.map((spot): Candidate => ({
    spot,
    appeal: appealOf(spot),
    walkSeconds: there[spot.index] + back[spot.index],
    minStaySeconds: SETUP_SECONDS + Math.round(spot.minStaySeconds),
    maxStaySeconds: SETUP_SECONDS + Math.round(spot.maxStaySeconds),
  }));
  const fits = ({ walkSeconds, minStaySeconds }: Candidate): boolean =>
    walkSeconds + minStaySeconds <= budgetSeconds;
  const fitting = all.some(fits) ? all : all.map((each) => ({ ...each, minStaySeconds: SETUP_SECONDS }));
  const promise = ({ appeal, walkSeconds }: Candidate): number => appeal * (1 - walkSeconds / budgetSeconds);
  return fitting
    .filter(fits)
    .sort((first, second) => promise(second) - promise(first))
    .slice(0, MAX_CANDIDATES);
}
