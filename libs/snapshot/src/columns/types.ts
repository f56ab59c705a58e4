import type { Snapshot, SpotModel, TermLists, WordModel, WordSets } from '@forage/api';

/** An array or a typed array. It has no `map`, which would force its results into the typed array's type. */
export interface Column extends ArrayLike<number>, Iterable<number> {
  forEach(visit: (value: number, row: number) => void): void;
  indexOf(value: number, fromRow?: number): number;
  some(passes: (value: number) => boolean): boolean;
}

export interface TextColumn extends Iterable<string> {
  readonly length: number;
  /** @param row From 0 up to the length. */
  at(row: number): string | undefined;
}

/** An artifact whose fields with a value for each photo need not be arrays. The plain message is one too. */
export type Columns<Message> = Message extends Snapshot | SpotModel | WordModel | WordSets | TermLists
  ? { [Name in keyof Message]: ColumnOf<Name, Message[Name]> }
  : Message;

type ColumnOf<Name, Value> = Name extends 'photoIds' | 'imageIds' | 'titles'
  ? TextColumn
  : Name extends 'hourlyShares'
    ? Value
    : Value extends number[]
      ? Column
      : Columns<Value>;
