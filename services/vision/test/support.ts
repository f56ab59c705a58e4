import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'forage-vision-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(root, 'scratch-'));

/** A square of three bytes a pixel. */
export const paint = (side, colorAt) =>
  new Uint8Array(3 * side * side).map(
    (_, at) => colorAt(Math.floor(at / 3) % side, Math.floor(at / 3 / side))[at % 3],
  );
