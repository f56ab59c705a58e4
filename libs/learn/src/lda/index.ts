export * from './bag.ts';
export * from './fit-lda.ts';
export * from './infer.ts';
