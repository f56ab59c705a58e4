export { LOOK_AHEAD_LENGTH, LOOK_AHEAD_ROWS } from './limits.ts';
export { readOutline } from './outline.ts';
export { readPaths } from './read-paths.ts';
export type * from './record.ts';
export { RejectsFile } from './rejects-file.ts';
export { readCommons } from './sources/commons.ts';
export { FIELDS } from './table/usual-names.ts';
