export * from './ballot.ts';
export * from './credits.ts';
export * from './engagement.ts';
export * from './labels.ts';
export * from './leaders.ts';
export * from './spot-poll.ts';
export * from './subjects.ts';
export * from './words.ts';
