export * from './catalog.module.ts';
export * from './stage-provider.ts';
