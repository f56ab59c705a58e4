// The services that answer from a model alone: gain, profiling and insights.
import {
  InsightsServiceDefinition as Insights,
  ProfilingServiceDefinition as Profiling,
  TripServiceDefinition as Trips,
} from '@forage/api';
import { SITE_ID as siteId } from '../inputs.ts';
import { itemAt, type MethodStep, ofSite, step } from './step.ts';

export const LEARNED_READS: MethodStep[] = [
  step(
    Profiling,
    'matchTaste',
    ({ site }, index) => ({ siteId, userId: itemAt(site.photographers, index).userId }),
    {
      given: "a photographer's",
    },
  ),
  step(Profiling, 'listTopics', ofSite),
  step(Profiling, 'listSpotTopics', ofSite),
  step(Insights, 'getCharacter', ofSite),
  step(Insights, 'listHighlights', ofSite),
  step(Insights, 'compareAudiences', ofSite, { isSlow: true }),
  step(Insights, 'getReport', ofSite, { isSlow: true }),
  step(Insights, 'compareSites', () => ({ siteId, otherSiteId: siteId }), {
    given: 'the site with itself',
    isSlow: true,
  }),
  step(Trips, 'getModelSummary', ofSite),
  step(Trips, 'listTrips', ofSite),
];
