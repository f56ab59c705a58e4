// Checks a server's health again and again until its input ends, and prints the slowest answer in milliseconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, credentials } from '@grpc/grpc-js';

const PAUSE_MS = 20;

const client = new Client(process.argv[2], credentials.createInsecure(), { 'grpc.enable_http_proxy': 0 });
const asIs = (bytes: Buffer): Buffer => bytes;
const check = (): Promise<unknown> =>
  new Promise((resolve, reject) =>
    client.makeUnaryRequest('/grpc.health.v1.Health/Check', asIs, asIs, Buffer.alloc(0), (error, answer) =>
      error ? reject(error) : resolve(answer),
    ),
  );

await check();
let slowestMs = 0;
for (process.stdin.resume(); !process.stdin.readableEnded; await sleep(PAUSE_MS)) {
  const startMs = performance.now();
  await check();
  slowestMs = Math.max(slowestMs, performance.now() - startMs);
}
console.log(slowestMs);
client.close();
