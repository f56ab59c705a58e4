// Forms of hours that people write and release 0.1.0 stored, but that the library refuses or misreads.
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `\\b(?:${MONTHS.join('|')})\\b`;
const DAY = '\\d\\d?(?!\\d|:\\d)';
const DATES = `${MONTH}(?:\\s+${DAY}\\s*\\p{Pd}\\s*${DAY}|(?:\\s+${DAY})?(?:\\s*\\p{Pd}\\s*${MONTH}(?:\\s+${DAY})?)?)`;
/** Not beside a year, an offset, a step or a weekday of the month, which only the library understands. */
const DATE_LIST = new RegExp(
  `(?<=^|[;,]\\s*)${DATES}(?:\\s*,\\s*${DATES})*(?=:?\\s+(?!\\s|\\p{Pd}|[+,]|${DAY}(?!/7)|\\w\\w\\[)|$)`,
  'giu',
);
const NEVER = '1999 jan 01';
/** Each day of a leap year, as 100 × month + day, with January as 0. */
const DAYS = Array.from({ length: 366 }, (_, index) => {
  const date = new Date(Date.UTC(2024, 0, 1 + index));
  return 100 * date.getUTCMonth() + date.getUTCDate();
});
const LEAP_DAY = 129;

type Range = [first: number, last: number];

/** The same hours as the library reads them. */
export function withStrictForms(text: string): string {
  return (
    text
      .replace(DATE_LIST, (list) => (/\d/.test(list) ? strictDates(list) : list))
      .replace(/24\/7(?=\s*,\s*\d)|(?<=\d\s*,\s*)24\/7/g, '00:00-24:00')
      // A time cannot begin at the end of its day, so this one begins a minute early.
      .replace(/\b24:00\s*\p{Pd}\s*(\d\d?):/gu, (_, hour: string) => `23:59-${24 + Number(hour)}:`)
  );
}

/** As ranges of real dates within one year. */
function strictDates(list: string): string {
  const ranges = list.toLowerCase().split(',').map(rangeOf);
  if (ranges.flat().some((date) => date % 100 < 1 || date % 100 > 31)) return list;
  const runs: Range[] = [];
  for (const [index, date] of DAYS.entries()) {
    if (!ranges.some((range) => holds(range, date))) continue;
    const run = runs.at(-1);
    // In other years, the library would end a range up to the leap day on March 1.
    if (run && run[1] === DAYS[index - 1] && ![date, run[1]].includes(LEAP_DAY)) run[1] = date;
    else runs.push([date, date]);
  }
  const nameOf = (date: number): string =>
    `${MONTHS[Math.floor(date / 100)]} ${String(date % 100).padStart(2, '0')}`;
  return runs.map((run) => [...new Set(run)].map(nameOf).join('-')).join(',') || NEVER;
}

/** Such as "nov 15-mar", "apr 01-sep 31", or "dec 24-02", which runs until December 2 of the next year. */
function rangeOf(text: string): Range {
  const [from, to = from] = text.split(/\p{Pd}/u);
  const monthIn = (date: string): number => MONTHS.findIndex((month) => date.includes(month));
  const dayIn = (date: string, otherwise: number): number => Number(/\d+/.exec(date)?.[0] ?? otherwise);
  return [100 * monthIn(from) + dayIn(from, 1), 100 * monthIn(monthIn(to) < 0 ? from : to) + dayIn(to, 31)];
}

function holds([first, last]: Range, date: number): boolean {
  return first <= last ? date >= first && date <= last : date >= first || date <= last;
}
