// MediaWiki's Action API, called as https://www.mediawiki.org/wiki/API:Etiquette asks: one request at a time,
// with a descriptive User-Agent and maxlag, and waiting when told to.
import { setTimeout } from 'node:timers/promises';
import { ForageError } from '@forage/api';
import { fetchOutside } from '@forage/download';

const MAX_ATTEMPTS = 6;
const MAX_WAIT_SECONDS = 300;
const TIMEOUT_MS = 60_000;
/** GeoData's warning that a search has given only some of its results. */
export const SEARCH_TIMEOUT = 'geodata-search-timeout';
const TRANSIENT_ERROR =
  /^(?:maxlag|ratelimited|readonly|cirrussearch-(?:too-busy|backend)-error|internal_api_error)/;

export interface CommonsSettings {
  /** The address of api.php. */
  endpoint: string;
  userAgent: string;
  onWait?: (seconds: number, cause: string) => void;
}

export interface Answer<Query> {
  query?: Query;
  continue?: Record<string, string>;
  warnings?: unknown;
  error?: { code: string; info: string };
}

/** Undefined when the API gives the code that the caller handles. */
export async function query<Query>(
  parameters: Record<string, string>,
  settings: CommonsSettings,
  handledCode?: string,
): Promise<Answer<Query> | undefined> {
  const url = new URL(settings.endpoint);
  const all = { action: 'query', format: 'json', formatversion: '2', maxlag: '5', ...parameters };
  for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);

  for (let attempt = 1; ; attempt++) {
    const { answer, code, cause, isTransient, retryAfter } = await request<Query>(url, settings.userAgent);
    if (answer || (code && code === handledCode)) return answer;
    const seconds = secondsUntil(retryAfter) ?? 2 ** (attempt - 1);
    if (!isTransient || attempt === MAX_ATTEMPTS || seconds > MAX_WAIT_SECONDS) {
      const message = `Wikimedia Commons gave no answer (${cause}); check the connection and --contact, and run the command again later.`;
      throw new ForageError('UNAVAILABLE', 'COMMONS_UNAVAILABLE', message);
    }
    settings.onWait?.(seconds, cause!);
    await setTimeout(seconds * 1000);
  }
}

interface Attempt<Query> {
  answer?: Answer<Query>;
  code?: string;
  cause?: string;
  isTransient?: boolean;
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
    if (!ok) return { cause: `HTTP ${status}`, isTransient: status === 429 || status >= 500, retryAfter };
    const answer = JSON.parse(body) as Answer<Query>;
    // In the API's default format a warning has only its text.
    if (/time.?out|timed out|partial/i.test(JSON.stringify(answer.warnings ?? '')))
      return { code: SEARCH_TIMEOUT, cause: 'its search timed out', isTransient: true, retryAfter };
    if (!answer.error) return { answer };
    const { code, info } = answer.error;
    return { code, cause: `${code}: ${info}`, isTransient: TRANSIENT_ERROR.test(code), retryAfter };
  } catch (error) {
    if (error instanceof SyntaxError) return { cause: 'the reply is not JSON' };
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { cause: message || code, isTransient: code !== 'ENOTFOUND' && code !== 'ECONNREFUSED' };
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
