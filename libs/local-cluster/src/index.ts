export { installMongodb } from './install.ts';
export * from './kafka.ts';
export * from './mongodb.ts';
export * from './ports.ts';
export * from './processes.ts';
export * from './runtime.ts';
export type { Member, Runtime, Server } from './server.ts';
export * from './service.ts';
export * from './stack.ts';
