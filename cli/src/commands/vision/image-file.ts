import { readFile, stat } from 'node:fs/promises';
import { ForageError, MAX_REQUEST_BYTES } from '@forage/api';

/** What a request can carry beside its ids. The service states a lower limit of its own. */
export const MAX_SENT_BYTES = MAX_REQUEST_BYTES - 2 ** 20;

export function tooLargeToSend(): ForageError {
  return new ForageError('INVALID_ARGUMENT', 'IMAGE_TOO_LARGE', 'The image is too large; scale it down.');
}

/** Rejects with the reason that a report gives for the image. */
export async function readImageFile(path: string): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > MAX_SENT_BYTES) throw tooLargeToSend();
    return await readFile(path);
  } catch (error) {
    if (error instanceof ForageError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT')
      throw new ForageError('NOT_FOUND', 'IMAGE_MISSING', 'There is no such file; check the path.');
    throw new ForageError(
      'INVALID_ARGUMENT',
      'IMAGE_UNREADABLE',
      `The image cannot be read (${message}); check the path.`,
    );
  }
}
