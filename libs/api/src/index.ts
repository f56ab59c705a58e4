export * from './duration.ts';
export * from './errors.ts';
export { DESCRIPTOR_SET } from './generated/descriptor-set.ts';
export { Duration } from './generated/google/protobuf/duration.ts';
export { LatLng } from './generated/google/type/latlng.ts';
export * from './generated/index.ts';
export * from './limits.ts';
export * from './messages.ts';
export * from './pages.ts';
