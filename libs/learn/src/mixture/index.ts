export { fitMixture, type Mixture, type MixtureOptions } from './fit-mixture.ts';
export type { Gaussian, Space } from './gaussian.ts';
export type { Points } from './points.ts';
