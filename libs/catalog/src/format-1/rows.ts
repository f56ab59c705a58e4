/** Format 1 kept every record as a key and protobuf bytes. */
export interface Row {
  key: string;
  value: Uint8Array;
}

/** What a store holds of format 1. Every method is safe to repeat. */
export interface Format1Rows {
  exist(): Promise<boolean>;
  /** Puts the rows where release 0.1.0 cannot find them, and makes its every write fail, running or not. */
  setAside(): Promise<void>;
  count(): Promise<number>;
  /** Hands some rows of a table to `copy`, and then deletes them. Returns how many there were. */
  moveSome(table: string, limit: number, copy: (rows: Row[]) => Promise<void>): Promise<number>;
  /** Deletes those that are left. */
  drop(): Promise<void>;
}
