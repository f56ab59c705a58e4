// What a walk says of its visitor's taste.
import { type Reason, ReasonKind, type TasteMatch } from '@forage/api';

/** Undefined unless the spot is known to show something of the taste. */
export function tasteReason(taste: TasteMatch | undefined, spotIndex: number): Reason | undefined {
  const suited = taste?.suitedSpots.find(({ spot }) => spot === spotIndex);
  if (!suited) return undefined;
  const message = suited.subject ? `suits your taste: ${suited.subject}` : 'suits your taste';
  return { kind: ReasonKind.SUITS_TASTE, message };
}

export function unknownInterestsMessage(taste: TasteMatch | undefined): string | undefined {
  if (!taste?.basis?.unknownInterests.length) return undefined;
  const { unknownInterests, suggestions, spellingOnly } = taste.basis;
  const lack = spellingOnly ? 'By spelling alone, nothing here matches' : 'No subject or sight here matches';
  const offer = suggestions.length > 0 ? ` Try ${suggestions.join(', ')}.` : '';
  return `${lack}: ${unknownInterests.join(', ')}.${offer}`;
}
