export { Random } from './random.ts';
export { seedFrom } from './seed.ts';
