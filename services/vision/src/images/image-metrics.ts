import { Counter, exponentialBuckets, Histogram, type Registry } from 'prom-client';

export class ImageMetrics {
  readonly uploaded: Counter<'outcome'>;
  readonly embedded: Counter<'outcome'>;
  readonly recognized: Counter<'outcome'>;
  readonly embedSeconds: Histogram;

  constructor(metrics: Registry) {
    const registers = [metrics];
    this.uploaded = new Counter({
      name: 'forage_images_uploaded_total',
      help: 'Uploaded images, by whether they were stored or failed.',
      labelNames: ['outcome'],
      registers,
    });
    this.embedded = new Counter({
      name: 'forage_images_embedded_total',
      help: 'Stored images that went through the network, by whether they were embedded or failed.',
      labelNames: ['outcome'],
      registers,
    });
    this.recognized = new Counter({
      name: 'forage_images_recognized_total',
      help: 'Images of a sample for the concept model, by whether they were embedded, only relabelled, or failed.',
      labelNames: ['outcome'],
      registers,
    });
    this.embedSeconds = new Histogram({
      name: 'forage_image_embed_duration_seconds',
      help: 'How long embedding an image took, with its wait for a worker.',
      buckets: exponentialBuckets(0.005, 2, 11),
      registers,
    });
  }
}
