export * from './horizon.ts';
export * from './position.ts';
