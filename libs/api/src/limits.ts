// The limits that clients need to know. The protos' comments state them too.
export const MAX_REQUEST_BYTES = 32 * 2 ** 20;
/** The memory that a server may need to receive and decode one request. */
export const MAX_READING_BYTES = 128 * 2 ** 20;
export const MAX_REQUEST_DEPTH = 32;
export const MAX_PAGE_SIZE = 1000;
export const MAX_PHOTOS_PER_IMPORT = 5000;
export const MAX_WAY_POINTS = 1_000_000;
export const MAX_UPLOAD_PART_BYTES = 2 * 2 ** 20;
export const MAX_UPLOAD_PARTS = 256;

/** How long a temporary build lasts unless it is renewed. */
export const TEMPORARY_BUILD_SECONDS = 60;
