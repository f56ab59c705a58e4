import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { ForageError, type MethodDefinition } from '@forage/api';
import { print, printJson } from './terminal/output.ts';

/** Answers each line of a file (or of standard input, for "-") with one line: the response, or an error. */
export async function answerRequests<Request, Response>(
  file: string,
  { requestType, responseType }: MethodDefinition<Request, Response>,
  call: (request: Request) => Promise<Response>,
): Promise<void> {
  const { parseJson } = await import('@forage/api/json');
  for await (const line of createInterface({
    input: file === '-' ? process.stdin : createReadStream(file),
  })) {
    if (line.trim() === '') continue;
    try {
      await printJson(
        responseType,
        await call(parseJson(requestType, line.trim(), 'as one line of JSON in UTF-8')),
      );
    } catch (error) {
      if (!(error instanceof ForageError)) throw error;
      await print(JSON.stringify({ error }));
    }
  }
}
