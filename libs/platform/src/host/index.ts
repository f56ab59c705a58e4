export * from './host.ts';
export * from './providers.ts';
export * from './serves.ts';
export * from './peers.ts';
export { Admission } from './admission.ts';
export { hostAndPort, portUnavailable } from './listen.ts';
