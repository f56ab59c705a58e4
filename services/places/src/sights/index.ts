export * from './find-sights.ts';
