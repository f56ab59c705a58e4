export { fileError } from '../file-error.ts';
export { decodeText, decompressed } from './decode.ts';
export { type JsonItem, type JsonObject, objectOf, textOf } from './json-items.ts';
export { openText } from './open-text.ts';
