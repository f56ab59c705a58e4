export type * from './columns/types.ts';
export * from './group-by.ts';
export * from './local-meters.ts';
export * from './photo-qualities.ts';
export * from './rows-by-photographer.ts';
export * from './seasons.ts';
export * from './shares.ts';
export * from './snapshot-builder.ts';
export * from './trips.ts';
