// Each spot's horizon, and its subject's. docs/light.md describes the method.
import type { Elevation, MapFeature, SiteMap, SpotView } from '@forage/api';
import { LocalFrame, RADIANS_PER_DEGREE } from '@forage/geo';
import { metersBetween, type Place, placeAt, placeToward } from '@forage/geo/plane';
import { buildingHeights, elevationAt, pointsOf } from '@forage/map';
import { type Horizon, horizonOf, type SpotHorizons } from '@forage/sun';
import { Buildings } from '../sights/buildings.ts';
import { PLACE_ERROR_METERS } from '../sights/viewpoints.ts';
import { BuildingSkyline } from './building-skyline.ts';
import { Coverage, SECTOR_DEGREES } from './coverage.ts';
import { terrainSkyline } from './terrain-skyline.ts';

/** From a wall to someone who stands by it, and to where its light is judged. */
const CLEARANCE_METERS = { person: 1.5, facade: 0.3 };
/** The middle of a subject that has no footprint, such as a statue. */
const OBJECT_MIDDLE_METERS = 2;
/** Of a spot well within a footprint, which may be indoors, on the roof or misplaced. */
const UNKNOWN = horizonOf(() => ({ altitudeDegrees: 0, estimated: false, unknownDegrees: 90 }));

type View = Pick<SpotView, 'location' | 'subjectLocation'>;

export function findHorizons(views: View[], { features }: SiteMap, elevation?: Elevation): SpotHorizons[] {
  if (views.length === 0) return [];
  const frame = new LocalFrame(views[0].location!);
  const buildings = new Buildings(features, frame);
  const heightOf = buildingHeights(features);
  const coverage = new Coverage(features, buildings, frame);
  const highestMeters = (elevation?.heightsMeters ?? []).reduce(
    (most, height) => (height > most ? height : most),
    0,
  );
  const addTerrain = elevation && terrainSkyline(elevation, frame, highestMeters);
  // OpenStreetMap measures a building from the lowest ground at its walls.
  const groundUnder = (footprint: MapFeature): number =>
    elevation
      ? pointsOf(footprint).reduce(
          (lowest, point) => Math.min(lowest, elevationAt(elevation, point) ?? NaN),
          Infinity,
        )
      : NaN;
  const groundAt = ({ east, north }: Place): number =>
    (elevation && elevationAt(elevation, frame.pointAt(east, north))) ?? NaN;
  const buildingSkyline = new BuildingSkyline(
    buildings.all.map((footprint) => ({
      footprint,
      height: heightOf(footprint),
      groundMeters: groundUnder(footprint),
    })),
    frame,
    highestMeters,
  );

  const horizonAt = (place: Place, aboveGroundMeters: number, isGuess = false): Horizon => {
    const observer = {
      east: place.east,
      north: place.north,
      groundMeters: groundAt(place),
      aboveGroundMeters,
    };
    const { skyline, estimated } = buildingSkyline.from(observer);
    addTerrain?.(observer, skyline);
    const sectors = coverage.around(place, aboveGroundMeters);
    return horizonOf((azimuth) => {
      const { unknownDegrees, isAtEdge } = sectors[Math.round(azimuth / SECTOR_DEGREES) % sectors.length];
      const altitudeDegrees = Math.atan(skyline[azimuth]) / RADIANS_PER_DEGREE;
      return {
        altitudeDegrees,
        unknownDegrees,
        estimated: isGuess || isAtEdge || estimated[azimuth] > skyline[azimuth],
      };
    });
  };

  const subjectHorizon = (camera: Place, subject: Place): Horizon | undefined => {
    const building = buildings.at(subject);
    if (!building) return horizonAt(subject, OBJECT_MIDDLE_METERS);
    if (buildings.at(camera) === building) return undefined;
    const wallMeters =
      buildings.outlineOf(building).firstCrossing(camera, subject) * metersBetween(camera, subject);
    const facade = placeToward(camera, subject, wallMeters - CLEARANCE_METERS.facade);
    const { meters, estimated } = heightOf(building);
    const buriedMeters = groundAt(facade) - groundUnder(building) || 0;
    const middleMeters = Math.max(0, meters - buriedMeters) / 2;
    // Where a neighbor is built against the wall's middle, the camera sees some other part.
    const neighbor = buildings.at(facade);
    if (neighbor && heightOf(neighbor).meters > middleMeters) return undefined;
    return horizonAt(facade, middleMeters, estimated);
  };

  return views.map(({ location, subjectLocation }) => {
    const place = placeAt(frame, location!);
    const outdoors = placeOutdoors(place, buildings);
    return [
      outdoors ? horizonAt(outdoors, 0, outdoors !== place) : UNKNOWN,
      subjectLocation && subjectHorizon(outdoors ?? place, placeAt(frame, subjectLocation)),
    ];
  });
}

/** A spot just within a footprint is taken to be in front of the wall. */
function placeOutdoors(place: Place, buildings: Buildings): Place | undefined {
  const building = buildings.at(place);
  if (!building) return place;
  const wall = buildings.outlineOf(building).nearest(place);
  const meters = metersBetween(place, wall);
  if (meters === 0 || meters > PLACE_ERROR_METERS) return undefined;
  const outside = placeToward(place, wall, meters + CLEARANCE_METERS.person);
  return buildings.at(outside) ? undefined : outside;
}
