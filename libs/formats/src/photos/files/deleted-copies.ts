import { usableLocation } from '../../location.ts';
import { marked } from '../photo-of.ts';
import type { PhotoRecord, RejectedRecord } from '../record.ts';

/** A copy of a photo has its id, so a deleted copy withdraws the photo only when the import has no other. */
export class DeletedCopies {
  readonly #keptIds = new Set<string>();
  readonly #deleted: RejectedRecord[] = [];

  /**
   * The record, or none when it is a deleted one.
   * @param mark What its folder says of it, such as DELETED.
   */
  filter(given: PhotoRecord, mark: string | undefined): PhotoRecord[] {
    const record = given.rejection === undefined ? marked(given, mark) : given;
    if (record.rejection === 'DELETED') {
      this.#deleted.push(record as RejectedRecord);
      return [];
    }
    if (record.rejection === undefined && typeof usableLocation(record.location) === 'object')
      this.#keptIds.add(record.read().photo.photoId);
    return [record];
  }

  records(): RejectedRecord[] {
    return this.#deleted.map((record) =>
      this.#keptIds.has(record.withdrawn?.read().photo.photoId ?? '')
        ? { ...record, withdrawn: undefined }
        : record,
    );
  }
}
