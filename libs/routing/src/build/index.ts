export { buildNetwork } from './network.ts';
export { isWay, wayRuleOf } from './way-rules.ts';
