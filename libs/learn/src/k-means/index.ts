export { type KMeansOptions, fitKMeans } from './fit-k-means.ts';
export { NearestCenters } from './nearest-centers.ts';
