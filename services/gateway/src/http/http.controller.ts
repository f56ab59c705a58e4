import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ForageError } from '@forage/api';
import { isLoopback } from '@forage/api/client';
import type { Logger, PlatformConfig } from '@forage/platform';
import { hostAndPort, portUnavailable } from '@forage/platform/host';
import type { OnModuleDestroy } from '@nestjs/common';
import compression from 'compression';
import type { JsonApi } from './json-api.ts';
import { PageFiles } from './page-files.ts';
import { errorReply, type Reply } from './reply.ts';
import { securityHeaders } from './security-headers.ts';
import { createServer } from './server.ts';
import type { HttpSettings } from './settings.ts';

const DEFAULT_PORT = 8080;
/** How long calls in flight may take once the server is closing. */
const GRACE_MS = 10_000;

// Its types ask for Express, but it needs only Node's own request and response.
const compress = compression({ threshold: 4096, level: 3 }) as (
  request: IncomingMessage,
  response: ServerResponse,
  next: () => void,
) => void;

/** The HTTP port: the map page and its tiles by GET, and the API by POST. */
export class HttpController implements OnModuleDestroy {
  #server: Server | undefined;
  readonly #answering = new Set<Promise<unknown>>();

  constructor(
    private readonly api: JsonApi,
    private readonly config: PlatformConfig,
    private readonly logger: Logger,
  ) {}

  /** Returns the page's address. */
  async listen(settings: HttpSettings, grpcAddress: string): Promise<string> {
    const { host, tlsCertFile } = this.config;
    const { mapTilesUrl, mapAttribution } = settings;
    const page = new PageFiles({
      mapTilesUrl,
      mapAttribution,
      grpcPort: Number(grpcAddress.split(':').at(-1)),
    });
    const headers = securityHeaders(settings);
    const server = createServer(this.config, this.logger).on('request', (request, response) => {
      const ended = new Promise((resolve) => response.once('close', resolve));
      this.#answering.add(ended);
      void ended.then(() => this.#answering.delete(ended));
      void this.#answer(page, request, response.setHeaders(headers));
    });
    this.#server = server;

    const bind = (port: number): Promise<unknown> => once(server.listen(port, host), 'listening');
    const { httpPort } = settings;
    if (httpPort !== undefined) await bind(httpPort).catch(portUnavailable(host, httpPort));
    else await bind(DEFAULT_PORT).catch(() => bind(0));
    return `${tlsCertFile ? 'https' : 'http'}://${hostAndPort(host, (server.address() as AddressInfo).port)}/`;
  }

  async onModuleDestroy(): Promise<void> {
    const hangUp = (): void => this.#server?.closeAllConnections();
    this.#server?.close();
    const timer = setTimeout(hangUp, GRACE_MS);
    await Promise.all(this.#answering);
    clearTimeout(timer);
    hangUp();
  }

  async #answer(page: PageFiles, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = request.url!.split('?');
    let reply: Reply;
    try {
      if (!this.config.tokensFile) requireOwnOrigin(request);
      const isForPage = !path.startsWith('/forage.') && ['GET', 'HEAD'].includes(request.method!);
      reply = isForPage
        ? ((await this.api.tileReply(path, request, response)) ?? (await page.reply(path, request)))
        : await this.api.reply(path, request, response);
    } catch (thrown) {
      const error = ForageError.from(thrown);
      if (error !== thrown) this.logger.error({ err: thrown }, 'call crashed');
      reply = errorReply(error);
    }
    compress(request, response, () => response.writeHead(reply.status, reply.headers).end(reply.body));
  }
}

/** Without tokens, all that keeps other web pages in the user's browser out is the name that they must use. */
function requireOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): void {
  const own = URL.parse(`${'encrypted' in socket ? 'https' : 'http'}://${host ?? ''}`);
  if (!own || !isLoopback(own.hostname)) {
    const message =
      'Use the address that Forage printed, or set FORAGE_TOKENS_FILE to serve another host name.';
    throw new ForageError('PERMISSION_DENIED', 'HOST_NOT_ALLOWED', message);
  }
  if (origin !== undefined && origin !== own.origin) {
    const message = "Call Forage from its own page or from a program; other sites' pages may not.";
    throw new ForageError('PERMISSION_DENIED', 'ORIGIN_NOT_ALLOWED', message);
  }
}
