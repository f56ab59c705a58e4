export * from './csv.ts';
export type { SimulatedPhotographer } from './photographers.ts';
export type { LabeledPhoto } from './photos.ts';
export * from './site.ts';
export type { SimulatedSpot } from './spots.ts';
export * from './themes.ts';
