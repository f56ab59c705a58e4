import type { Concept, Photo } from '@forage/api';
import type { Point } from '@forage/geo';
import type { JsonObject } from '../text/json-items.ts';
import type { DateOrder } from '../values/times.ts';

/** Where a record came from. */
export interface Origin {
  file: string;
  /** From 1. Unset when the record is a whole file. */
  line?: number;
  /** The characters of text that it keeps in memory. */
  length: number;
  /** The source's own id, where it is at hand. */
  photoId?: string;
  /** The image file that was found with it, or that its row names. */
  imagePath?: string;
  /** Where its ids come from, such as "flickr". */
  source?: string;
}

/** A record that its source can tell is no photo to store. */
export interface RejectedRecord extends Origin {
  rejection: string;
  /** The text that was refused. */
  value?: string;
  /** The photo, when its owner has hidden or deleted it, so that a stored copy must go. */
  withdrawn?: CandidateRecord;
}

/** Most rows of a dump lie outside every site, so only the location is read at first. */
export interface CandidateRecord extends Origin {
  rejection?: undefined;
  location: Point | undefined;
  /** The coordinate system of `location`, until that has been converted. */
  crs?: string;
  /** Set when the source leaves out a hemisphere: every place that it may mean. */
  possibleLocations?: Point[];
  read(): ReadPhoto;
}

/** What every source yields. The ingestion service, not the source, judges the photo's values. */
export type PhotoRecord = CandidateRecord | RejectedRecord;

export interface ReadPhoto {
  photo: Photo;
  /** Why optional fields could not be read. */
  droppedFields: string[];
  /** The text that was refused, by those reasons. */
  refusedValues?: Record<string, string>;
}

/** A line of YFCC100M's autotags. */
export interface AutotagRecord extends Origin {
  /** Unset when the line is malformed. */
  photoId?: string;
  read(): Concept[];
}

/** Something to import, as chunks of records. Read its photos first, since autotags refer to them. */
export interface PhotoSource {
  photos: AsyncIterable<PhotoRecord[]> | Iterable<PhotoRecord[]>;
  autotags?: AsyncIterable<AutotagRecord[]>;
  /** From 0 to 1, or undefined when the size is not known. */
  shareRead?(): number | undefined;
}

export interface ReadOptions {
  /** The photographer of photos that name none. */
  user?: string;
  /** Where the ids come from. By default, what the format says. */
  source?: string;
  /** A column's name or number for each of some fields. An empty one leaves the field unread. */
  columns?: Record<string, string>;
  dateOrder?: DateOrder;
  /** The coordinate system of a table, in place of the one that it declares. */
  crs?: string;
  /** A WHATWG label. UTF-8 by default. */
  encoding?: string;
  /** Told how a file is being read, such as its column mapping. */
  onNote?: (file: string, note: string) => void;
}

/** A program's own JSON, whose fields need no mapping. */
export interface JsonLayout {
  name: string;
  source?: string;
  fits(value: JsonObject): boolean;
  recordOf(value: JsonObject, origin: Origin, options: ReadOptions): PhotoRecord;
}
