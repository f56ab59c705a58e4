/** Lists and numbers stay so where the format has them. */
export type Cell = string | number | string[] | undefined;

export interface Row {
  /** From 1. */
  line: number;
  /** The characters of text that it keeps in memory. */
  length: number;
  /** Unset when the row is malformed. */
  cells?: Cell[];
}

export interface Table {
  names: string[];
  /** As in JSON, where `names` grows while the rows are read. */
  canGainColumns?: boolean;
  rows: AsyncIterable<Row[]> | Iterable<Row[]>;
  /** Its name in a workbook. */
  sheet?: string;
  /** The coordinate system that the file has declared so far. */
  crs?: () => string | undefined;
  /** The columns of 32-bit floats, which hold only seven digits. */
  singlePrecisionColumns?: string[];
  /** Says that these columns are not needed, where that saves decoding them. */
  skipColumns?: (names: string[]) => void;
}

/** How well a row's cells would serve as the header: 0 when they lack a name that is needed. */
export type HeaderScore = (names: string[]) => number;
