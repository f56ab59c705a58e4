import type { Photo } from '@forage/api';
import { type Box, LocalFrame, type Point } from '@forage/geo';
import { Random } from '@forage/random';
import { castPhotographers, type SimulatedPhotographer } from './photographers.ts';
import { type LabeledPhoto, photosOf, type Scene } from './photos.ts';
import { neighborsOf, plantSpots, type SimulatedSpot } from './spots.ts';

/** Kew Gardens, London. Only the coordinates are real. */
const DEFAULT_CENTER: Point = { latitude: 51.4787, longitude: -0.2956 };
/** Beyond the reach of GPS noise and of stray photos. */
const MARGIN_METERS = 60;
/** How far people walk to their next spot, in spacings. */
const REACH = 2.5;

export interface SiteOptions {
  seed: number;
  photoCount: number;
  spotCount: number;
  center?: Point;
  /** The typical distance between neighboring spots, so that the area grows with their count. Default 100. */
  spacingMeters?: number;
  /** Along the straight line. Default 1.1. */
  walkingMetersPerSecond?: number;
  /** Default 3. */
  bulkUploaderCount?: number;
  /** Gives photos a classifier's tags as well. The planted curves count frames, not these. Default false. */
  machineTags?: boolean;
}

export const DEMO_SITE: SiteOptions = { seed: 1, photoCount: 6000, spotCount: 25 };
/** The size of the largest site in Rawat's table I. */
export const CENTRAL_PARK_SIZED_SITE: SiteOptions = { seed: 1, photoCount: 128_000, spotCount: 265 };

export interface SimulatedSite {
  center: Point;
  /** Holds every photo. */
  bounds: Box;
  /** Most popular first. */
  spots: SimulatedSpot[];
  photographers: SimulatedPhotographer[];
  walkingMetersPerSecond: number;
  /** In order of id, made on demand, and the same at every call. Times are wall clock without an offset. */
  photos(): Iterable<Photo>;
  /** The same photos, each with its true spot. */
  labeledPhotos(): Iterable<LabeledPhoto>;
}

export function simulateSite({
  seed,
  photoCount,
  spotCount,
  center = DEFAULT_CENTER,
  spacingMeters = 100,
  walkingMetersPerSecond = 1.1,
  bulkUploaderCount = 3,
  machineTags = false,
}: SiteOptions): SimulatedSite {
  if (!Number.isInteger(spotCount) || spotCount < 1 || !Number.isInteger(photoCount) || photoCount < 0) {
    throw new RangeError(`Expected whole counts and a spot, got ${spotCount} spots, ${photoCount} photos.`);
  }
  const random = new Random(seed);
  const frame = new LocalFrame(center);
  const spots = plantSpots(random, frame, spotCount, spacingMeters);
  const photographers = castPhotographers(random, photoCount, bulkUploaderCount);
  const neighbors = neighborsOf(spots, REACH * spacingMeters);
  const scene: Scene = { frame, spots, neighbors, photographers, walkingMetersPerSecond, machineTags };
  const photoSeed = random.index(2 ** 32);
  const labeledPhotos = (): Iterable<LabeledPhoto> => photosOf(new Random(photoSeed), scene);
  return {
    center,
    bounds: boundsOf(frame, spots),
    spots,
    photographers,
    walkingMetersPerSecond,
    labeledPhotos,
    *photos() {
      for (const { photo } of labeledPhotos()) yield photo;
    },
  };
}

function boundsOf(frame: LocalFrame, spots: SimulatedSpot[]): Box {
  const halfSideMeters =
    MARGIN_METERS +
    spots.reduce((most, spot) => Math.max(most, Math.abs(spot.eastMeters), Math.abs(spot.northMeters)), 0);
  const { longitude: west, latitude: south } = frame.pointAt(-halfSideMeters, -halfSideMeters);
  const { longitude: east, latitude: north } = frame.pointAt(halfSideMeters, halfSideMeters);
  return { west, south, east, north };
}
