export { fromBytes, toBytes } from './bytes.ts';
export { MOBILITIES, type Mobility, type Network } from './network.ts';
export type { Path } from './path.ts';
export { type Position, unpackPositions } from './position.ts';
export { Router } from './router.ts';
export { locateSpots, type SpotPositions } from './spots.ts';
