import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Registry } from 'prom-client';
import { afterAll } from 'vitest';
import { createLogger } from '../src/index.ts';

const root = mkdtempSync(join(tmpdir(), 'forage-platform-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(root, 'data-'));
export const busServices = () => ({ logger: silentLogger, metrics: new Registry() });
export const silentLogger = createLogger({ logLevel: 'silent' });
