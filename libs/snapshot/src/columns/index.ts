export * from './decode.ts';
export type * from './types.ts';
