import { ImportSummary } from '@forage/api';
import type { Origin, RejectsFile } from '@forage/formats/photos';

const EXAMPLE_LENGTH = 60;
const COUNTS = [
  'storedCount',
  'duplicateCount',
  'updatedCount',
  'outsideCount',
  'taggedCount',
  'unmatchedCount',
] as const;

/** What has become of an import's records so far, on this side and on the service's. */
export class Tally {
  readonly summary = ImportSummary.create();
  /** The first value that was refused for each reason, as it is shown. */
  readonly examples = new Map<string, string>();
  /** The sources that records have named, in place of their site's. */
  readonly sources = new Set<string>();
  recordCount = 0;
  /** Records that were not stored, but would be with latitude and longitude exchanged. */
  swappedCount = 0;

  /** @param onAccepted Told of each record that the service did not reject. */
  constructor(
    private readonly rejects?: RejectsFile,
    private readonly onAccepted?: (origin: Origin) => void,
  ) {}

  get keptCount(): number {
    return this.summary.storedCount + this.summary.duplicateCount + this.summary.taggedCount;
  }

  reject(origin: Origin, reason: string, value?: string): void {
    this.noteExample(reason, origin, value);
    increase(this.summary.rejections, reason, 1);
    this.rejects?.add(origin, reason);
  }

  noteExample(reason: string, { line }: Origin, value: string | undefined): void {
    if (value && !this.examples.has(reason))
      this.examples.set(
        reason,
        JSON.stringify(value.slice(0, EXAMPLE_LENGTH)) + (line ? ` at line ${line}` : ''),
      );
  }

  drop(reason: string, count = 1): void {
    increase(this.summary.droppedFields, reason, count);
  }

  /** Adds the service's answer to a batch of these records. */
  add(answer: ImportSummary, origins: Origin[]): void {
    if (origins[0].source) this.sources.add(origins[0].source);
    for (const count of COUNTS) this.summary[count] += answer[count];
    for (const { index, reason } of answer.rejectedPhotos)
      this.reject(origins[index], reason, reason.includes('ID') ? origins[index].photoId : undefined);
    const rejected = new Set(answer.rejectedPhotos.map(({ index }) => index));
    for (const [index, origin] of origins.entries()) if (!rejected.has(index)) this.onAccepted?.(origin);
    for (const [reason, count] of Object.entries(answer.droppedFields)) this.drop(reason, count);
    if (this.summary.samplePhotos.length === 0) this.summary.samplePhotos = answer.samplePhotos;
  }
}

function increase(counts: Record<string, number>, reason: string, count: number): void {
  counts[reason] = (counts[reason] ?? 0) + count;
}
