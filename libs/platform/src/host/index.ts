export * from './host.ts';
export * from './providers.ts';
export * from './serves.ts';
export * from './stage-provider.ts';
export * from './peers.ts';
export { Admission } from './admission.ts';
export type { Surroundings } from './shared-state.ts';
export { hostAndPort, portUnavailable } from './listen.ts';
