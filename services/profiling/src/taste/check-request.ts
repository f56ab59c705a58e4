import { invalidArgument, type MatchTasteRequest } from '@forage/api';
import { MONTHS_PER_YEAR } from '@forage/time';

const MAX_INTERESTS = 20;
const MAX_INTEREST_LENGTH = 100;
const MAX_IMAGES = 20;
const MAX_EXCLUDED_PHOTOS = 10_000;

export function checkTasteRequest(request: MatchTasteRequest): void {
  const { userId, interests, images, excludedPhotoIds, month } = request;
  if (month > MONTHS_PER_YEAR) throw invalidArgument('month', 'INVALID_MONTH', 'Give a month from 1 to 12.');
  if (!userId && interests.length === 0 && images.length === 0) {
    throw invalidArgument('user_id', 'MISSING_TASTE', 'Give a user, some interests or a few images.');
  }
  if (interests.length > MAX_INTERESTS || interests.some(({ length }) => length > MAX_INTEREST_LENGTH)) {
    const message = `Give at most ${MAX_INTERESTS} interests, each of at most ${MAX_INTEREST_LENGTH} characters.`;
    throw invalidArgument('interests', 'INVALID_INTERESTS', message);
  }
  if (images.length > MAX_IMAGES)
    throw invalidArgument('images', 'TOO_MANY_IMAGES', `Give at most ${MAX_IMAGES} images.`);
  if (excludedPhotoIds.length > MAX_EXCLUDED_PHOTOS) {
    throw invalidArgument(
      'excluded_photo_ids',
      'TOO_MANY_EXCLUDED_PHOTOS',
      'Leave out at most 10,000 photos.',
    );
  }
}
