export * from './building-heights.ts';
export * from './elevation.ts';
export * from './geometry.ts';
export * from './kinds.ts';
export * from './limits.ts';
