// The tables that places alone writes.
import { Guide } from '@forage/api';
import { defineChunkTable, defineTable } from '@forage/platform';

export const GUIDES = defineTable({ name: 'guides', message: Guide, key: ['siteId'] });

export const MAP_CHUNKS = defineChunkTable('map_chunks');
