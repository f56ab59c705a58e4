const AGE_UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
  ['s', 1],
] as const;

/** Such as "3 h". Empty without a time. */
export function formatAge(time: Date | undefined): string {
  if (!time) return '';
  const seconds = Math.max(0, (Date.now() - time.getTime()) / 1000);
  const [unit, size] = AGE_UNITS.find(([, length]) => seconds >= 2 * length) ?? AGE_UNITS[3];
  return `${Math.floor(seconds / size)} ${unit}`;
}
