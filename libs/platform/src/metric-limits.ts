/** A metric with a `site` label covers at most this many sites, so that its series stay bounded. */
export const MAX_SITE_SERIES = 2000;
