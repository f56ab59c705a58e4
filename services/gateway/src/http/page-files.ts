import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { extname } from 'node:path';
import { ForageError } from '@forage/api';
import { jsonReply, type Reply } from './reply.ts';
import type { PageSettings } from './settings.ts';

/** Beside the bundle that this file ends up in. */
const FOLDER = new URL('./page/', import.meta.url);

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The bundled page, read once. A request's path picks from its files and never reaches the disk. */
export class PageFiles {
  #files: Promise<Map<string, Reply>> | undefined;

  constructor(private readonly settings: Omit<PageSettings, 'files'>) {}

  async reply(path: string, request: IncomingMessage): Promise<Reply> {
    const files = await (this.#files ??= readFiles());
    if (path === '/settings.json') return jsonReply({ ...this.settings, files: [...files.keys()] });
    const file = files.get(path.slice(1) || 'index.html');
    if (!file)
      throw new ForageError('NOT_FOUND', 'PAGE_NOT_FOUND', 'There is no such page; the map is at /.');
    const isCached = request.headers['if-none-match'] === file.headers.etag;
    return isCached ? { ...file, status: 304, body: Buffer.of() } : file;
  }
}

async function readFiles(): Promise<Map<string, Reply>> {
  const files = (await readdir(FOLDER)).map(async (name): Promise<[string, Reply]> => {
    const body = await readFile(new URL(name, FOLDER));
    const etag = `W/"${createHash('sha256').update(body).digest('base64url')}"`;
    const headers = { 'content-type': CONTENT_TYPES[extname(name)], 'cache-control': 'no-cache', etag };
    return [name, { status: 200, headers, body }];
  });
  return new Map(await Promise.all(files));
}
