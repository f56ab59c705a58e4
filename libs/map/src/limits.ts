/** What one site's map may hold once it is cut to the site. Files may be of any size. */
export const MAX_MAP_POINTS = 12_000_000;
export const MAX_MAP_FEATURES = 2_000_000;
export const MAX_LANDMARKS = 20_000;
export const MAX_LANDMARK_NAME_LENGTH = 200;
/** A finer grid is thinned to this many heights. */
export const MAX_ELEVATION_CELLS = 4_000_000;
/** OpenStreetMap's own limit. */
export const MAX_TAG_LENGTH = 255;
/** A map reaches this far beyond its site, since the way between two spots may leave the site. */
export const MAP_MARGIN_METERS = 500;
