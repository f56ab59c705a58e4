// Finds the capture time by its values, where no column has a usual name for it.
import { parseIsoTime, SECONDS_PER_DAY } from '@forage/time';
import type { Cell } from '../../tables/table.ts';
import { isoTime } from '../../values/times.ts';
import { cellText, type Column, shareOf } from './column.ts';

const MIN_SHARE = 0.8;
/** Names of other times, in the commonest languages. A record is "created" when it is uploaded. */
const OTHER_TIME = new RegExp(
  [
    'upload|post|publi|import|export|added|insert|ingest|submit|receiv|(?<!date|content)created(?:at|on|time|utc|date)?$',
    'modif|updat|edit|chang|sync|scrap|crawl|fetch|access|index|check|process|expir|birth|joined|regist|delet|trash',
    'metadata|profile|history|mtime|ctime|duration|exposure|elapsed|length',
    'hochgeladen|geandert|anderung|veroffentl|hinzugef|subid|cargad|fechadecarga|actualiz|caric|aggiorn',
    'ajout|telever|telecharg|miseenligne|miseajour|enviad|geupload|gewijzigd|uppladd|загруз|изменен|上传|上傳|修改|アップロード|投稿|更新|업로드',
  ]
    .join('|')
    .normalize('NFC'),
);
/** A long number under such a name is no count of seconds, and eight digits are no date. */
const NUMBERING = /(?:id|no|nr|num|number|key|code|size|bytes|count|phone)$/;
const CLOCK = /^\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]\.?m\.?)?$/i;

export interface TimeColumns {
  /** Columns that may hold the capture time, and that disagree with each other. The most exact comes first. */
  captures: Column[];
  /** Times whose names mark them as those of an upload or an edit. */
  others: Column[];
}

export function timeColumnsOf(unread: Column[], sample: Cell[][]): TimeColumns {
  const times = unread.filter(
    (column) => shareOf(column, sample, (value) => isTime(value, column)) >= MIN_SHARE,
  );
  const captures = times
    .filter((column) => !isOtherTime(column))
    .sort((first, second) => exactnessOf(second, sample) - exactnessOf(first, sample));
  return {
    captures: captures.filter((column, index) => index === 0 || !isSameTime(captures[0], column, sample)),
    others: times.filter(isOtherTime),
  };
}

/** For a column of dates alone: the only column that has their times of day. */
export function timeOfDayColumn(dates: Column, unread: Column[], sample: Cell[][]): Column | undefined {
  if (exactnessOf(dates, sample) !== 0) return undefined;
  const fitting = unread.filter(
    (column) =>
      !isOtherTime(column) &&
      (shareOf(column, sample, (value) => CLOCK.test(value)) >= MIN_SHARE ||
        (shareOf(column, sample, (value) => isTime(value, column)) >= MIN_SHARE &&
          exactnessOf(column, sample) > 0 &&
          isSameTime(column, dates, sample))),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

function timeOf(value: string): ReturnType<typeof parseIsoTime> {
  return parseIsoTime(isoTime(value, () => 'dmy'));
}

function isTime(value: string, column: Column): boolean {
  const isNumber = /^[\d.,]+$/.test(value) && !/^\d+\.\d+\.\d+$/.test(value);
  // A spreadsheet's serial number looks like any other, unless it has a time of day.
  if (isNumber && (!/^\d{8}|^\d{5}[.,]\d{5}/.test(value) || NUMBERING.test(lettersOf(column)))) return false;
  const milliseconds = (timeOf(value)?.wallSeconds ?? NaN) * 1000;
  return (
    milliseconds >= Date.UTC(isNumber ? 2000 : 1900, 0) && milliseconds < Date.now() + SECONDS_PER_DAY * 1000
  );
}

function exactnessOf(column: Column, sample: Cell[][]): number {
  return shareOf(column, sample, (value) => timeOf(value)?.hasTimeOfDay ?? false);
}

/** Whether the second column gives the first one's times again, or only their dates. */
function isSameTime(exact: Column, other: Column, sample: Cell[][]): boolean {
  return sample.slice(0, 200).every((cells) => {
    const [first, second] = [exact, other].map((column) => timeOf(cellText(cells, column)));
    if (!first || !second) return true;
    const wallGap = first.wallSeconds - second.wallSeconds;
    // A day's date may be that of another zone.
    if (!second.hasTimeOfDay) return Math.abs(wallGap - SECONDS_PER_DAY / 2) <= SECONDS_PER_DAY;
    return wallGap === 0 || wallGap === (first.offsetSeconds ?? NaN) - (second.offsetSeconds ?? NaN);
  });
}

function isOtherTime(column: Column): boolean {
  return OTHER_TIME.test(lettersOf(column));
}

/** Without the accents of Latin letters. */
function lettersOf({ name }: Column): string {
  return name
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}/giu, '')
    .normalize()
    .toLowerCase()
    .replace(/\P{L}/gu, '');
}
