// The tables that places alone writes.
import { Guide, type PublicEvent, UploadPartRequest } from '@forage/api';
import { defineChunkTable, defineTable } from '@forage/platform';

export const GUIDES = defineTable({
  name: 'guides',
  message: Guide,
  fields: { outbox: [] as PublicEvent[] },
  key: ['siteId'],
});

export const MAP_CHUNKS = defineChunkTable('map_chunks');

/** Uploads, and what is computed from them. A version's are dropped with it, as its artifacts are. */
export const PLACE_FILES = defineTable({
  name: 'place_files',
  fields: {
    siteId: '',
    version: 0,
    name: '',
    checksum: '',
    sizeBytes: 0,
    createTime: undefined as Date | undefined,
  },
  key: ['siteId', 'version', 'name'],
});

export const UPLOAD_PARTS = defineTable({
  name: 'upload_parts',
  message: UploadPartRequest,
  fields: { createTime: undefined as Date | undefined },
  key: ['siteId', 'uploadId', 'partIndex'],
  blob: 'data',
});
