import { ForageError } from '@forage/api';

/** A fault of a whole file. The problem continues a sentence that starts with the file's name. */
export function fileError(file: string, reason: string, problem: string): ForageError {
  return new ForageError('INVALID_ARGUMENT', reason, `"${file}" ${problem}.`);
}
