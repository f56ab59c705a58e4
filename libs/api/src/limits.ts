// The limits that clients need to know. The protos' comments state them too.
export const MAX_REQUEST_BYTES = 32 * 2 ** 20;
export const MAX_PAGE_SIZE = 1000;
export const MAX_PHOTOS_PER_IMPORT = 5000;
export const MAX_WAY_POINTS = 1_000_000;
