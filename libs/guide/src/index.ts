export * from './opening-hours.ts';
export * from './sight-edits.ts';
export * from './spot-edits.ts';
