import {
  PlannerServiceDefinition as Planner,
  SiteCacheServiceDefinition as SiteCaches,
  toDuration,
} from '@forage/api';
import { DAY, problemAt, SITE_ID as siteId, walkAt } from '../inputs.ts';
import { type MethodStep, ofSite, step } from './step.ts';

export const PLANNER_READS: MethodStep[] = [
  step(Planner, 'planWalk', ({ site }, index) => walkAt(site, index), {
    given: 'two hours',
    didWork: ({ stops }) => stops.length,
  }),
  step(
    Planner,
    'planWalk',
    ({ site }, index) => ({
      ...walkAt(site, index),
      localStartTime: `${DAY}T10:00`,
      duration: toDuration(6 * 3600),
      dayCount: 3,
      wheelchair: true,
      breaks: [{ location: site.center, localTime: '12:30', duration: toDuration(3600) }],
    }),
    { given: 'three days with lunch, by wheelchair', didWork: ({ laterDays }) => laterDays.length },
  ),
  step(Planner, 'suggestStartTime', ({ site }, index) => ({
    walk: { ...walkAt(site, index), localStartTime: '' },
    date: DAY,
  })),
  step(Planner, 'solveRoute', ({ site }, index) => problemAt(site, index), {
    given: 'all spots',
    didWork: ({ visits }) => visits.length,
  }),
  step(Planner, 'listSpots', ofSite),
  step(Planner, 'listSightTimes', () => ({ siteId, date: DAY })),
  step(SiteCaches, 'refreshSite', ofSite),
];
