import { type Notice, NoticeKind, type Walk } from '@forage/api';
import { clockChangeNote } from './minutes.ts';

/** These say that something which she asked for was not done. */
const OF_WISHES = [
  NoticeKind.GENERAL_WALK,
  NoticeKind.UNKNOWN_INTERESTS,
  NoticeKind.OUT_OF_SEASON,
  NoticeKind.AUDIENCE_UNKNOWN,
  NoticeKind.STEPS_UNKNOWN,
  NoticeKind.NOTHING_INDOORS,
];

export function unmetWishes({ notices }: Walk): string[] {
  return notices.filter(isOfWish).map(({ message }) => message);
}

/** What else to know of a walk. It is the page that asks for alternatives, so their lack is not told. */
export function remarks(walk: Walk): string[] {
  const notices = walk.notices.filter(
    (notice) => !isOfWish(notice) && notice.kind !== NoticeKind.FEWER_ALTERNATIVES,
  );
  return [clockChangeNote(walk) ?? [], notices.map(({ message }) => message)].flat();
}

function isOfWish({ kind }: Notice): boolean {
  return OF_WISHES.includes(kind);
}
