// A server that is sent images faster than it embeds them: its throughput, its memory, and how soon it answers
// health checks meanwhile.
//
//   npx tsx bench/vision/service.ts [IMAGES]
import { setTimeout as sleep } from 'node:timers/promises';
import { PhotoServiceDefinition, VisionServiceDefinition } from '@forage/api';
import { Client, credentials } from '@grpc/grpc-js';
import { percentile, rounded, timed } from '../support/measure.ts';
import { scratchFolder } from '../support/scratch.ts';
import { startServer } from '../support/server.ts';
import { realPhotos } from './support.ts';

const IMAGES_PER_UPLOAD = 32;
const CHECK_EVERY_MS = 20;

// The first call below is to load the network that uploads go through.
process.env.FORAGE_CONCEPT_MODEL = 'none';
const imageCount = Number(process.argv[2] ?? 2000);
const files = await realPhotos();
const { address, connection, metric, stop } = await startServer(scratchFolder());
const location = { latitude: 43, longitude: 10 };
const probe = new Client(address, credentials.createInsecure());
const same = (bytes: Buffer): Buffer => bytes;

function checkHealth(): Promise<unknown> {
  return new Promise((resolve, reject) =>
    probe.makeUnaryRequest('/grpc.health.v1.Health/Check', same, same, Buffer.alloc(0), (error) =>
      error ? reject(error) : resolve(0),
    ),
  );
}

async function uploadAll(): Promise<void> {
  for (let first = 0; first < imageCount; first += IMAGES_PER_UPLOAD) {
    const rows = Array.from(
      { length: Math.min(IMAGES_PER_UPLOAD, imageCount - first) },
      (_, index) => first + index,
    );
    const photos = rows.map((row) => ({ photoId: `${row}`, userId: 'ann', location }));
    await connection
      .to(PhotoServiceDefinition)
      .importPhotos({ siteId: 'site', newSite: { area: { anchor: location } }, photos });
    // Bytes after a JPEG's end make it another file with the same pixels.
    const images = rows.map((row) => ({
      photoId: `${row}`,
      content: Buffer.concat([files[row % files.length], Buffer.from(`${row}`)]),
    }));
    await connection.to(VisionServiceDefinition).uploadImages({ siteId: 'site', images });
  }
}

await connection.to(VisionServiceDefinition).describeImage({ content: files[0] });
await checkHealth();
const [startMs, uploading] = [performance.now(), uploadAll()];
const latencies: number[] = [];
const residentMiB: number[] = [];
while ((await metric('forage_images_embedded_total')) < imageCount) {
  for (let check = 0; check < 10; check++) {
    await sleep(CHECK_EVERY_MS);
    latencies.push(1000 * (await timed(checkHealth)).seconds);
  }
  residentMiB.push((await metric('process_resident_memory_bytes')) / 2 ** 20);
}
await uploading;
console.table({
  'images a second': rounded(imageCount / ((performance.now() - startMs) / 1000)),
  'health check, p99 ms': rounded(percentile(latencies, 0.99)),
  'health check, slowest ms': rounded(Math.max(...latencies)),
  'MiB without workers, halfway': rounded(residentMiB[residentMiB.length >> 1]),
  'MiB without workers, at the end': rounded(residentMiB.at(-1)!),
});
probe.close();
await stop();
