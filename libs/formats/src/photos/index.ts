export type { PhotoRecord } from './record.ts';
export { readDelimited } from './sources/delimited.ts';
