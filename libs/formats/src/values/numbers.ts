const MAX_COUNT = 2 ** 32 - 1;

/** Empty, or one of the ways in which exports write "nothing". */
export function isBlank(text: string): boolean {
  return text === '' || /^(?:-|null|none|nan|nat|n\/?a|#n\/a|\\N)$/i.test(text);
}

/** Reads `1204`, `1,204`, `1.204`, `1 204` and `1204.0`. */
export function parseCount(text: string): number | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const plain = text.normalize('NFKC');
  const isGrouped = /^[1-9]\d{0,2}(?:[,. '’]\d{3})+$/.test(plain);
  const count = Number(isGrouped ? plain.replace(/\D/g, '') : plain.replace(',', '.'));
  return Number.isInteger(count) && count >= 0 && count <= MAX_COUNT ? count : undefined;
}
