import { ForageError, type Walk } from '@forage/api';
import { planWalk } from '../plan-walk.ts';
import type { WalkContext } from '../request/context.ts';
import { daysLater } from '../request/start-time.ts';
import { shareSights } from './share-sights.ts';

/** The walk of each day asked for. A day has its own neighborhood, and whatever the earlier days left out. */
export async function planDays(context: WalkContext): Promise<Walk> {
  if (context.request.dayCount <= 1) return planWalk(context);
  const days = daysOf(context);
  const dayOfSight = await shareSights(days);
  const visited = new Set<string>();
  const walks: Walk[] = [];
  for (const [index, day] of days.entries()) {
    const onOtherDays = new Set(
      context.model.sights.filter(
        (sight) => visited.has(sight.sightId) || (dayOfSight.get(sight) ?? 0) > index,
      ),
    );
    const walk = await planWalk({ ...day, onOtherDays }).catch((error: unknown) => {
      if (!(error instanceof ForageError)) throw error;
      throw new ForageError(error.code, error.reason, `Day ${index + 1}: ${error.message}`, error.field);
    });
    for (const { sightId } of walk.stops) visited.add(sightId);
    walks.push(index === days.length - 1 ? walk : { ...walk, omissions: [] });
  }
  return { ...walks[0], laterDays: walks.slice(1) };
}

/** A break with a date belongs to the last day that starts before it, and any other to every day. */
function daysOf(context: WalkContext): WalkContext[] {
  const { request, clock, startEpochSeconds, fixedStops } = context;
  const starts = Array.from({ length: request.dayCount }, (_, day) =>
    daysLater(startEpochSeconds, day, clock),
  );
  const dayOf = (epochSeconds: number): number =>
    Math.max(
      0,
      starts.findLastIndex((start) => start <= epochSeconds),
    );
  return starts.map((start, day) => ({
    ...context,
    startEpochSeconds: start,
    fixedStops: fixedStops.filter(
      ({ time }) => !('epochSeconds' in time) || dayOf(time.epochSeconds) === day,
    ),
  }));
}
