export * from './connection.ts';
export { isLoopback } from './loopback.ts';
