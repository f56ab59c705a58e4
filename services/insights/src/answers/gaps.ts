import { Audience, type Gap, GapKind, type Portrait } from '@forage/api';
import { countOf, MIN_AUDIENCE } from '../model/audiences.ts';
import type { SiteCharacter } from './site-character.ts';

export const gapsOf = (messages: [GapKind, string | false][]): Gap[] =>
  messages.flatMap(([kind, message]) => (message ? [{ kind, message }] : []));

export function audienceGaps({ audiences, tooBrief }: Pick<Portrait, 'audiences' | 'tooBrief'>): Gap[] {
  if (audiences.length === 0)
    return [{ kind: GapKind.EMPTY_PERIOD, message: 'No photo has a capture date in this period.' }];
  if (tooBrief) {
    const message =
      'The photos cover too short a time for anyone to count as a local, so locals cannot be told from tourists.';
    return [{ kind: GapKind.TOO_BRIEF, message }];
  }
  const [locals, tourists] = [Audience.LOCALS, Audience.TOURISTS].map((each) => countOf(audiences, each));
  const tooFew = (count: number, who: string): string | false =>
    locals + tourists > 0 &&
    count < MIN_AUDIENCE &&
    `There are too few ${who} (${count}) to tell what sets them apart; it takes ${MIN_AUDIENCE}.`;
  return gapsOf([
    [
      GapKind.NO_DATES,
      locals + tourists === 0 && 'No photo has a capture date, so locals cannot be told from tourists.',
    ],
    [GapKind.FEW_LOCALS, tooFew(locals, 'locals')],
    [GapKind.FEW_TOURISTS, tooFew(tourists, 'tourists')],
  ]);
}

export function conceptGaps({ concepts }: SiteCharacter): Gap[] {
  const message = 'There are no concepts: the photos have neither images nor tags that several people share.';
  return gapsOf([[GapKind.NO_CONCEPTS, concepts.length === 0 && message]]);
}

export function favoriteGaps({ hasViews, hasLikes }: SiteCharacter, paperFoundNone: boolean): Gap[] {
  const rankedBy = hasViews
    ? 'views stand in for them'
    : 'with no views either, photos rank by subject and spot';
  const message = paperFoundNone
    ? "No photo has the favourites and concepts that the paper's score needs, so this is the default ranking."
    : !hasLikes && `No photo has favourites; ${rankedBy}.`;
  return gapsOf([[GapKind.NO_FAVORITES, message]]);
}

export function withheldGaps(isByAnyone: boolean): Gap[] {
  const message =
    "Who is a local is private, so these are anyone's photos of the subjects and spots that the audience favors.";
  return gapsOf([[GapKind.AUDIENCE_WITHHELD, isByAnyone && message]]);
}
