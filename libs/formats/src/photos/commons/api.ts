// MediaWiki's Action API, called as https://www.mediawiki.org/wiki/API:Etiquette asks: one request at a time,
// with a descriptive User-Agent and maxlag, and waiting when told to.
import { setTimeout } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { fetchOutside } from '@forage/download';

const MAX_ATTEMPTS = 6;
const MAX_WAIT_SECONDS = 300;
const TIMEOUT_MS = 60_000;
const PASSING_ERRORS = ['maxlag', 'ratelimited', 'readonly'];

export interface CommonsSettings {
  /** The address of api.php. */
  endpoint: string;
  userAgent: string;
  onWait?: (seconds: number, cause: string) => void;
}

export interface Answer<Query> {
  query?: Query;
  continue?: Record<string, string>;
  batchcomplete?: boolean;
  error?: { code: string; info: string };
}

export async function query<Query>(
  parameters: Record<string, string>,
  settings: CommonsSettings,
): Promise<Answer<Query>> {
  const url = new URL(settings.endpoint);
  const all = { action: 'query', format: 'json', formatversion: '2', maxlag: '5', ...parameters };
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);

  for (let attempt = 1; ; attempt++) {
    const { answer, cause, mayPass, retryAfter } = await request<Query>(url, settings.userAgent);
    if (answer) return answer;
    const seconds = secondsUntil(retryAfter) ?? 2 ** (attempt - 1);
    if (!mayPass || attempt === MAX_ATTEMPTS || seconds > MAX_WAIT_SECONDS) {
      const message = `Wikimedia Commons gave no answer (${cause}); check the connection and --contact, and run the command again later.`;
      throw new ForageError('UNAVAILABLE', 'COMMONS_UNAVAILABLE', message);
    }
    settings.onWait?.(seconds, cause!);
    await setTimeout(seconds * 1000);
  }
}

interface Attempt<Query> {
  answer?: Answer<Query>;
  cause?: string;
  mayPass?: boolean;
  retryAfter?: string | null;
}

async function request<Query>(url: URL, userAgent: string): Promise<Attempt<Query>> {
  try {
    const response = await fetchOutside(url, {
      headers: { 'User-Agent': userAgent },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { ok, status, headers } = response;
    const retryAfter = headers.get('Retry-After');
    const body = await response.text();
    if (!ok) return { cause: `HTTP ${status}`, mayPass: status === 429 || status >= 500, retryAfter };
    const answer = JSON.parse(body) as Answer<Query>;
    if (!answer.error) return { answer };
    return {
      cause: `${answer.error.code}: ${answer.error.info}`,
      mayPass: PASSING_ERRORS.includes(answer.error.code),
      retryAfter,
    };
  } catch (error) {
    if (error instanceof SyntaxError) return { cause: 'the reply is not JSON' };
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { cause: message || code, mayPass: code !== 'ENOTFOUND' && code !== 'ECONNREFUSED' };
  }
}

/** Retry-After is a number of seconds or a date. */
export function secondsUntil(retryAfter?: string | null): number | undefined {
  if (!retryAfter) return undefined;
  const seconds = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : Math.ceil((Date.parse(retryAfter) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
