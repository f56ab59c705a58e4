import { compactLabel } from '@forage/content';

/** A shorter word is part of too many others: "art" is in "apartment" and "artichoke". */
const MIN_PART_LENGTH = 5;

/**
 * The concepts that an interest names: itself in the singular or plural, or as the last word of a label, so that
 * "bridges" finds "bridge" and "suspension bridge". Failing that, any label that has it as a word or, since tags
 * run words together, begins or ends with it.
 */
export function conceptsNamed(interest: string, labels: string[]): number[] {
  const forms = formsOf(compactLabel(interest));
  const find = (matches: (label: string, form: string) => boolean): number[] =>
    [...labels.keys()].filter((concept) => forms.some((form) => matches(labels[concept], form)));
  const wordsIn = (label: string): string[] => label.split(' ').map(compactLabel);
  const exact = find((label, form) => compactLabel(label) === form || wordsIn(label).at(-1) === form);
  if (exact.length > 0) return exact;
  return find(
    (label, form) =>
      wordsIn(label).includes(form) ||
      (form.length >= MIN_PART_LENGTH &&
        (compactLabel(label).startsWith(form) || compactLabel(label).endsWith(form))),
  );
}

function formsOf(word: string): string[] {
  const singulars = [
    word.replace(/ies$/, 'y'),
    word.replace(/(s|x|ch|sh)es$/, '$1'),
    word.replace(/(?<!s)s$/, ''),
  ];
  return [
    word,
    ...singulars,
    `${word}s`,
    word.replace(/(s|x|ch|sh)$/, '$1es'),
    word.replace(/y$/, 'ies'),
  ].filter((form) => form.length > 1);
}
