export * from './opening-hours.ts';
export * from './spot-edits.ts';
