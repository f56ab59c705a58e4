// Small sites laid out by hand, in meters east and north of a point in Pisa.
import {
  type ConceptSeason,
  type Fields,
  SpotCharacter,
  GainModel,
  Guide,
  NameSource,
  PlanWalkRequest,
  Shape,
  type Sight,
  SightModel,
  SpotModel,
  TasteMatch,
  toDuration,
  toSeconds,
  type Walk,
  Way,
} from '@forage/api';
import { SITES } from '@forage/catalog/tables/ingestion';
import { LocalFrame } from '@forage/geo';
import { featureOf } from '@forage/map';
import { locateSpots } from '@forage/routing';
import { buildNetwork } from '@forage/routing/build';
import { addToSkyCells, emptySkyCells, type Horizon, packHorizons, sunAt } from '@forage/sun';
import { siteModelOf } from '../src/sites/site-model.ts';
import { planDays } from '../src/walks/days/plan-days.ts';
import { checkRequest } from '../src/walks/request/check-request.ts';
import { contextOf } from '../src/walks/request/context.ts';

const PISA = { latitude: 43.72, longitude: 10.39, timeZone: 'Europe/Rome' };
export const { pointAt: at, site: SITE } = groundOf();
export const minutes = (count: number) => toDuration(60 * count);
export const idsOf = (walk: Walk) => walk.stops.map(({ spotId }) => spotId);
export const staysOf = (walk: Walk) => walk.stops.map(({ stayDuration }) => toSeconds(stayDuration));
export const noticesOf = (walk: Walk) => walk.notices.map(({ kind }) => kind);
export const wayThrough = (corners: number[][], tags: Fields<Way> = {}) =>
  Way.create({ points: corners.map(([east, north]) => at(east, north)), ...tags });

export interface PlantedSpot {
  id: string;
  east: number;
  north?: number;
  popularity?: number;
  alpha?: number;
  meanGain?: number;
  social?: number;
  /** When its people came on 1 May. By default no photo of the site has a time. */
  bestHour?: number;
  season?: number[];
  concepts?: string[];
  horizon?: Horizon;
  subjectHorizon?: Horizon;
  hours?: string;
  hidden?: boolean;
  /** By default a spot is a sight of its own. */
  sight?: string;
  inside?: boolean;
  bearing?: number;
  vantage?: string;
}

export interface Layout {
  /** By default Pisa. */
  place?: { latitude: number; longitude: number; timeZone: string };
  spots: PlantedSpot[];
  hours?: string;
  ways?: (Way & { tags?: Record<string, string> })[];
  staysAssumed?: boolean;
  /** Each by another person, as indices of spots. */
  trips?: number[][];
  conceptSeasons?: ConceptSeason[];
  sights?: Record<string, Fields<Sight>>;
}

function groundOf(place = PISA) {
  const frame = new LocalFrame(place);
  const pointAt = (east: number, north = 0) => frame.pointAt(east, north);
  const [southWest, northEast] = [pointAt(-3000, -3000), pointAt(3000, 3000)];
  const bounds = {
    west: southWest.longitude,
    south: southWest.latitude,
    east: northEast.longitude,
    north: northEast.latitude,
  };
  const site = SITES.complete({
    siteId: 'test',
    displayName: 'Test',
    timeZone: place.timeZone,
    area: { bounds },
  });
  return { pointAt, site };
}

/** People cover a meter of straight line a second. Stays run from 2 to 16 minutes, and 5 on average. */
export function artifactsOf({ spots, sights, staysAssumed, place, trips }: Layout) {
  const { pointAt } = groundOf(place);
  const hasTimes = spots.some(({ bestHour }) => bestHour !== undefined);
  const peopleBySun = (best?: number) => {
    const cells = emptySkyCells();
    const hours = best === undefined ? [9, 11, 13, 15, 17] : [best];
    for (const hour of hours)
      addToSkyCells(cells, sunAt(pointAt(0), new Date(Date.UTC(2027, 4, 1, hour - 2))), 100 / hours.length);
    return hasTimes ? cells : [];
  };
  const spotModel = SpotModel.create({
    hourlyShares: hasTimes ? Array(24).fill(1 / 24) : [],
    spots: spots.map(({ id, east, north, popularity = 1, bestHour, season }) => ({
      spotId: id,
      location: pointAt(east, north),
      popularity,
      photographerCount: Math.ceil(100 * popularity),
      peopleBySun: peopleBySun(bestHour),
      peopleByMonth: Array.from({ length: 12 }, (_, month) =>
        season ? 50 * +season.includes(month + 1) : 10,
      ),
      seasonMonths: season,
    })),
    microPois: spots.map(({ popularity = 1, social }, spot) => ({
      spot,
      locationPopularity: popularity,
      socialPopularity: social,
    })),
  });
  const gainModel = GainModel.create({
    staysAssumed,
    transit: { metersPerSecond: 1 },
    sampleTrips: trips?.map((passed) => ({ spots: passed, weight: 1 })),
    spots: spots.map(({ alpha = 1.5, meanGain = 3 }) => ({
      curve: { alpha, betaSeconds: 60, gamma: 1 - alpha * Math.log(60) },
      minStaySeconds: 60,
      meanStaySeconds: 240,
      maxStaySeconds: 900,
      meanGain,
    })),
  });
  return { spotModel, gainModel, sightModel: sightsOf({ spots, sights, place }) };
}

function routesOf({ ways, spots }: Layout) {
  const features = ways?.map(({ points, steps, tunnel, tags }) =>
    featureOf(Shape.LINE, [points], {
      highway: steps ? 'steps' : 'footway',
      tunnel: tunnel ? 'yes' : 'no',
      ...tags,
    }),
  );
  const network = features && buildNetwork({ features }, SITE.area!.bounds!);
  const locations = spots.map(({ east, north }) => at(east, north));
  return network && { network, positions: locateSpots(network, locations), sizeBytes: 0 };
}

function sightsOf({ spots, sights, place }: Layout) {
  const { pointAt } = groundOf(place);
  const sightOf = ({ id, sight }: PlantedSpot) => sight ?? `s-${id}`;
  const ids = [...new Set(spots.map(sightOf))];
  return SightModel.create({
    sights: ids.map((sightId) => {
      const own = spots.filter((spot) => sightOf(spot) === sightId);
      const [{ east, north, popularity = 1 }] = own;
      return {
        sightId,
        displayName: `Sight ${own[0].id}`,
        nameSource: NameSource.MAP,
        location: pointAt(east, north),
        spotIds: own.map(({ id }) => id),
        popularity,
        photographerCount: Math.ceil(100 * popularity),
        ...sights?.[sightId],
      };
    }),
    views: spots.map((spot) => ({
      sight: ids.indexOf(sightOf(spot)),
      inside: spot.inside,
      bearingDegrees: spot.bearing,
      vantage: spot.vantage,
    })),
  });
}

export function plannerOn(layout: Layout) {
  const { pointAt, site } = groundOf(layout.place);
  const spotEdits = layout.spots.map(({ id, east, north, hours, hidden }) => ({
    spotId: id,
    location: pointAt(east, north),
    openingHours: hours,
    hidden,
  }));
  const sightEdits = Object.entries(layout.sights ?? {}).map(
    ([sightId, { visitDuration, openingHours, hidden }]) => ({
      sightId,
      visitDuration,
      openingHours,
      hidden,
    }),
  );
  const guide = Guide.create({ openingHours: layout.hours, spotEdits, sightEdits });
  const model = siteModelOf({
    version: 1,
    ...artifactsOf(layout),
    characterModel: { spots: layout.spots.map(({ concepts }) => SpotCharacter.create({ concepts })) },
    topicModel: { seasons: layout.conceptSeasons ?? [] },
    horizons: layout.spots.some(({ horizon }) => horizon)
      ? packHorizons(layout.spots.map(({ horizon, subjectHorizon }) => [horizon!, subjectHorizon]))
      : undefined,
    guide,
    site,
    routes: routesOf(layout),
  });
  const context = (fields: Fields<PlanWalkRequest>, similarities?: number[]) => {
    const localStartTime = fields.startTime ? '' : '2027-05-01T10:00';
    const request = PlanWalkRequest.create({
      start: pointAt(0),
      localStartTime,
      duration: minutes(60),
      ...fields,
    });
    checkRequest(request, 4);
    const suitedSpots = similarities?.flatMap((similarity, spot) => (similarity > 0.5 ? { spot } : []));
    const taste = TasteMatch.create(
      similarities ? { similarities, suitedSpots } : { unknownReason: 'nobody has a taste here' },
    );
    return contextOf(request, site, model, undefined, similarities || request.userId ? { taste } : {});
  };
  return {
    site,
    model,
    context,
    plan: async (fields: Fields<PlanWalkRequest> = {}) => planDays(context(fields)),
  };
}

/** Spots on a square grid, a little less popular one after the other. */
export const gridOfSpots = (side: number, spacing = 100): PlantedSpot[] =>
  Array.from({ length: side ** 2 }, (_, index) => ({
    id: `s${index}`,
    east: spacing * (((7 * index) % side ** 2) % side),
    north: spacing * Math.floor(((7 * index) % side ** 2) / side),
    popularity: 1 - (0.6 * index) / side ** 2,
  }));
