export * from './contributors.ts';
export * from './credits.ts';
export * from './engagement.ts';
export * from './labels.ts';
export * from './leaders.ts';
export * from './words-at-spots.ts';
export * from './subjects.ts';
export * from './words.ts';
