import type { BackupBatch, BackupManifest } from '@forage/api';
import { counted } from '../../terminal/output.ts';

/** What a backup holds, in a user's terms. */
export class Contents {
  #manifest: BackupManifest | undefined;
  #photoCount = 0;
  #imageCount = 0;

  add({
    batch,
    manifest,
  }: {
    batch?: Pick<BackupBatch, 'table' | 'documentCount'> | undefined;
    manifest?: BackupManifest | undefined;
  }): void {
    this.#manifest ??= manifest;
    if (batch?.table === 'photos') this.#photoCount += batch.documentCount;
    if (batch?.table === 'thumbnails') this.#imageCount += batch.documentCount;
  }

  text(): string {
    const version = this.#manifest?.modelVersion;
    const model = version === undefined ? [] : [version ? `model version ${version}` : 'no model'];
    return [counted(this.#photoCount, 'photo'), counted(this.#imageCount, 'image'), ...model].join(', ');
  }

  toJSON(): object {
    const { siteId, modelVersion, createTime } = this.#manifest!;
    return { siteId, createTime, modelVersion, photoCount: this.#photoCount, imageCount: this.#imageCount };
  }
}
