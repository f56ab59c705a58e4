export * from './local-meters.ts';
export * from './photo-qualities.ts';
export * from './rows-by-photographer.ts';
export * from './snapshot-builder.ts';
export * from './trips.ts';
