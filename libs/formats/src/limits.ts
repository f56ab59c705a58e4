/** The longest line, row or JSON record, in characters. */
export const MAX_RECORD_LENGTH = 1_000_000;
export const MAX_LINES_IN_ROW = 1000;
export const MAX_COLUMNS = 10_000;
export const MAX_JSON_DEPTH = 64;
/** Of a larger image only the start is searched for EXIF. */
export const MAX_IMAGE_BYTES = 200 * 2 ** 20;
export const MAX_SIDECAR_BYTES = 16 * 2 ** 20;
/** Unpacked. */
export const MAX_WORKBOOK_BYTES = 400 * 2 ** 20;
export const MAX_OUTLINE_BYTES = 16 * 2 ** 20;

/** Decisions that need other rows see this many, or this many characters. */
export const LOOK_AHEAD_ROWS = 20_000;
export const LOOK_AHEAD_LENGTH = 8_000_000;
