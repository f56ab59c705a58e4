// The tables through which services hand work to each other. Only this library writes them, for whoever does the work.
// Ingestion drops a build's runs and artifacts itself, so that an erasure need not wait for every stage's service.
import { Manifest, PublicEvent, StageRun } from '@forage/api';
import { defineChunkTable, defineTable } from '@forage/platform';

const OF_STAGE = { siteId: '', version: 0, stage: '' };

export const STAGE_RUNS = defineTable({
  name: 'stage_runs',
  message: StageRun,
  fields: OF_STAGE,
  key: ['siteId', 'version', 'stage'],
});

export const MANIFESTS = defineTable({
  name: 'manifests',
  message: Manifest,
  fields: OF_STAGE,
  key: ['siteId', 'version', 'stage'],
});

export const ARTIFACT_CHUNKS = defineChunkTable('artifact_chunks');

/** Requests that an owner erase its share of a site. */
export const SWEEPS = defineTable({
  name: 'sweeps',
  fields: { siteId: '', sweeper: '', requestId: '' },
  key: ['siteId', 'sweeper', 'requestId'],
});

/** The public events that Kafka does not have yet, oldest first. Each begins in the `outbox` of its site, build or guide. */
export const UNSENT_EVENTS = defineTable({
  name: 'unsent_events',
  message: PublicEvent,
  fields: { timeMs: 0 },
  key: ['timeMs', 'eventId'],
});
