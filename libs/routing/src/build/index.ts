export { buildNetwork } from './network.ts';
export { isWalkableWay, isWay } from './way-rules.ts';
