import { type ImageUpload, type PhotoImage, VisionServiceDefinition } from '@forage/api';
import type { Connection } from '@forage/api/client';
import { MAX_SENT_BYTES } from './image-file.ts';

const BATCH_IMAGES = 32;
/** Slow downloads are sent this soon, so that an interruption loses little. */
const BATCH_AGE_MS = 2000;

/** Sends one site's images in batches, and fills the next while one is on its way. */
export class ImageUploader {
  #batch: ImageUpload[] = [];
  #batchBytes = 0;
  #lastSentMs = Date.now();
  #sending: Promise<void> = Promise.resolve();

  constructor(
    private readonly forage: Connection,
    private readonly destination: { siteId: string; source: string },
    private readonly onResult: (result: PhotoImage) => void,
  ) {}

  /** Waits while the service is behind. */
  async add(upload: ImageUpload): Promise<void> {
    const isDue =
      this.#batch.length >= BATCH_IMAGES ||
      this.#batchBytes + upload.content.length > MAX_SENT_BYTES ||
      Date.now() - this.#lastSentMs > BATCH_AGE_MS;
    const earlier = isDue ? this.#send() : undefined;
    this.#batch.push(upload);
    this.#batchBytes += upload.content.length;
    await earlier;
  }

  async finish(): Promise<void> {
    await this.#send();
    await this.#sending;
  }

  /** Queues the batch, and settles when the one before it has been answered. */
  #send(): Promise<void> {
    const [images, earlier] = [this.#batch, this.#sending];
    [this.#batch, this.#batchBytes, this.#lastSentMs] = [[], 0, Date.now()];
    this.#sending = earlier.then(async () => {
      if (images.length === 0) return;
      const response = await this.forage
        .to(VisionServiceDefinition)
        .uploadImages({ ...this.destination, images });
      for (const result of response.images) this.onResult(result);
    });
    // The next call reports a failure.
    this.#sending.catch(() => {});
    return earlier;
  }
}
