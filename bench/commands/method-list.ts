import { RESTORING } from './methods/backups.ts';
import { INGESTION_READS, PHOTO_WRITES, SITE_WRITES } from './methods/ingestion.ts';
import { LEARNED_READS } from './methods/learned.ts';
import { PLACES_READS, PLACES_WRITES } from './methods/places.ts';
import { PLANNER_READS } from './methods/planner.ts';
import { VISION_READS, VISION_WRITES } from './methods/vision.ts';

/** In the order in which they are called on one server: those that read, then those that write. */
export const METHODS = [
  PLANNER_READS,
  PLACES_READS,
  LEARNED_READS,
  INGESTION_READS,
  VISION_READS,
  RESTORING,
  PHOTO_WRITES,
  VISION_WRITES,
  PLACES_WRITES,
  SITE_WRITES,
].flat();
