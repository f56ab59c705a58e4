/** Rawat, section VI-B. */
export const MAX_TOPICS = 50;
export const DOCUMENT_PRIOR = 0.02;
export const WORD_PRIOR = 0.02;

/** With a topic for every spot, no two spots would have anything in common. */
export function topicCountFor(spotCount: number): number {
  return Math.min(MAX_TOPICS, spotCount, Math.ceil(2 * Math.sqrt(spotCount)));
}
