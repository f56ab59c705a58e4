import { createHash } from 'node:crypto';
import { ForageError, methodPath, ROUTES, type Scope, SCOPES, type Viewer } from '@forage/api';
import type { Logger } from '../logger.ts';
import { type Reloaded, reloaded } from './reloaded.ts';

const TOKEN_LINE = /^([\w.-]+):([a-z, ]+):([!-~]{16,})(?:\s+(.*))?$/;
const SITES_OPTION = /^sites=([a-z0-9_*-]+(?:,[a-z0-9_*-]+)*)$/;
const RATE_OPTION = /^rate=([1-9]\d{0,6})$/;
/** A token that was added a moment ago is found at once, yet guessing cannot make the file be read much. */
const UNKNOWN_TOKEN_RELOAD_MS = 20;

const SCOPES_BY_PATH = new Map(
  ROUTES.flatMap(({ api, scopes }) =>
    Object.entries(scopes).map(
      ([method, allowed]) => [methodPath(api, api.methods[method].name), allowed] as const,
    ),
  ),
);

/** Whoever makes a call. */
export interface Caller extends Viewer {
  /** The token's name. */
  readonly name: string;
  readonly callsPerSecond?: number | undefined;
}

/** The tokens that a service accepts. */
export class Tokens {
  /** By digest, so that the time a look-up takes says nothing about a token. */
  readonly #grants: Reloaded<Map<string, Caller>>;

  constructor(file: string, logger: Logger) {
    this.#grants = reloaded([file], ([bytes]) => parseGrants(bytes!.toString()), logger);
  }

  /** The bearer of an `authorization` header, if the token is known. */
  callerOf(authorization = ''): Caller | undefined {
    const digest = digestOf(/^bearer +(.+)$/i.exec(authorization)?.[1] ?? '');
    return this.#grants().get(digest) ?? this.#grants(UNKNOWN_TOKEN_RELOAD_MS).get(digest);
  }
}

export function unauthenticated(authorization: string | undefined): ForageError {
  const message = 'Send a valid token as "authorization: Bearer TOKEN"; the CLI takes it from FORAGE_TOKEN.';
  return new ForageError('UNAUTHENTICATED', authorization ? 'TOKEN_UNKNOWN' : 'TOKEN_MISSING', message);
}

/** Why the caller's scopes do not allow the method, if they do not. */
export function scopeRefusal(path: string, { name, scopes }: Caller): ForageError | undefined {
  const allowed: Scope[] = [
    ...(path.startsWith('/grpc.reflection.') ? SCOPES : (SCOPES_BY_PATH.get(path) ?? [])),
    'admin',
  ];
  if (allowed.some((scope) => scopes.includes(scope))) return undefined;
  const message = `Token "${name}" may not do this; use one with the scope ${allowed.join(' or ')}.`;
  return new ForageError('PERMISSION_DENIED', 'SCOPE_MISSING', message);
}

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('base64');
}

/** An error names the line, never its content. */
function parseGrants(text: string): Map<string, Caller> {
  const grants = new Map<string, Caller>();
  for (const [index, line] of text
    .split('\n')
    .map((padded) => padded.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [, name, scopeList = '', token, limits = ''] = TOKEN_LINE.exec(line) ?? [];
    const scopes = scopeList.split(',').map((scope) => scope.trim()) as Scope[];
    if (!scopes.every((scope) => SCOPES.includes(scope))) {
      throw new Error(
        `line ${index + 1} must be NAME:SCOPES:TOKEN, with scopes from ${SCOPES.join(', ')} and a token of 16 characters or more`,
      );
    }
    grants.set(digestOf(token), { name, scopes, ...parseLimits(limits, index + 1) });
  }
  if (grants.size === 0) throw new Error('it holds no token');
  return grants;
}

function parseLimits(text: string, lineNumber: number): Pick<Caller, 'sitePatterns' | 'callsPerSecond'> {
  const options = text.replaceAll(/,\s+/g, ',').split(/\s+/).filter(Boolean);
  const [sites, rate] = [SITES_OPTION, RATE_OPTION].map((form) =>
    options.map((option) => form.exec(option)?.[1]).find(Boolean),
  );
  if ([sites, rate].filter(Boolean).length < options.length) {
    throw new Error(
      `on line ${lineNumber}, only sites=PATTERN,PATTERN in lower case and rate=CALLS_PER_SECOND may follow the token, once each`,
    );
  }
  return { sitePatterns: sites?.split(','), callsPerSecond: rate ? Number(rate) : undefined };
}
