// Tells an interest such as "no churches", which a text model takes to mean nearly the same as "churches".

const wordsIn = (...lists: string[]): string => lists.join(' ').replaceAll(' ', '|');

/** Elsewhere in a phrase these have other meanings: Portuguese's "no" is "in the". */
const LEADING = wordsIn('no non pas niente nada não nie нет');
const ANYWHERE = wordsIn(
  "not never without except excluding avoid skip hate dislike don['’]?t (any|every)thing\\sbut (but|and)\\sno",
  'keine?[mnrs]? nicht ohne au(ß|ss)er sans sauf aucune? senza tranne nessun[ao]? sin excepto ningun[ao]? sem exceto',
  'geen niet zonder behalve bez без кроме не',
);
const WITHOUT_SPACES = wordsIn('不要 不想 不喜欢 不喜歡 除了 以外 제외 말고');
const NEGATION = new RegExp(
  `^(${LEADING})\\s|(^|\\s)(${ANYWHERE})\\s|\\s(nicht|niet)$|${WITHOUT_SPACES}`,
  'iu',
);

export function isNegated(text: string): boolean {
  return NEGATION.test(text.trim());
}
