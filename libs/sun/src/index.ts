export * from './horizon.ts';
export * from './position.ts';
export * from './sky-cells.ts';
