import { createHash } from 'node:crypto';
import { ForageError, methodPath, ROUTES, type Scope, SCOPES } from '@forage/api';
import type { Logger } from '../logger.ts';
import { type Reloaded, reloaded } from './reloaded.ts';

const TOKEN_LINE = /^([\w.-]+):([a-z, ]+):([!-~]{16,})$/;
/** A token that was added a moment ago is found at once, yet guessing cannot make the file be read much. */
const UNKNOWN_TOKEN_RELOAD_MS = 20;

const SCOPES_BY_PATH = new Map(
  ROUTES.flatMap(({ api, scopes }) =>
    Object.entries(scopes).map(
      ([method, allowed]) => [methodPath(api, api.methods[method].name), allowed] as const,
    ),
  ),
);

interface Grant {
  name: string;
  scopes: Scope[];
}

/** Decides who may call what. */
export class Tokens {
  /** By digest, so that the time a look-up takes says nothing about a token. */
  readonly #grants: Reloaded<Map<string, Grant>>;

  constructor(file: string, logger: Logger) {
    this.#grants = reloaded([file], ([bytes]) => parseGrants(bytes!.toString()), logger);
  }

  /** Why the bearer of this `authorization` header may not call the method, if they may not. */
  refusal(path: string, authorization = ''): ForageError | undefined {
    if (path.startsWith('/grpc.health.')) return undefined;
    const grant = this.#grantOf(authorization);
    if (!grant) {
      const message =
        'Send a valid token as "authorization: Bearer TOKEN"; the CLI takes it from FORAGE_TOKEN.';
      return new ForageError('UNAUTHENTICATED', authorization ? 'TOKEN_UNKNOWN' : 'TOKEN_MISSING', message);
    }
    const allowed: Scope[] = [
      ...(path.startsWith('/grpc.reflection.') ? SCOPES : (SCOPES_BY_PATH.get(path) ?? [])),
      'admin',
    ];
    if (allowed.some((scope) => grant.scopes.includes(scope))) return undefined;
    const message = `Token "${grant.name}" may not do this; use one with the scope ${allowed.join(' or ')}.`;
    return new ForageError('PERMISSION_DENIED', 'SCOPE_MISSING', message);
  }

  scopesOf(authorization = ''): Scope[] {
    return this.#grantOf(authorization)?.scopes ?? [];
  }

  #grantOf(authorization: string): Grant | undefined {
    const digest = digestOf(/^bearer +(.+)$/i.exec(authorization)?.[1] ?? '');
    return this.#grants().get(digest) ?? this.#grants(UNKNOWN_TOKEN_RELOAD_MS).get(digest);
  }
}

function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('base64');
}

/** An error names the line, never its content. */
function parseGrants(text: string): Map<string, Grant> {
  const grants = new Map<string, Grant>();
  for (const [index, line] of text
    .split('\n')
    .map((padded) => padded.trim())
    .entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const [, name, scopeList = '', token] = TOKEN_LINE.exec(line) ?? [];
    const scopes = scopeList.split(',').map((scope) => scope.trim()) as Scope[];
    if (!scopes.every((scope) => SCOPES.includes(scope))) {
      throw new Error(
        `line ${index + 1} must be NAME:SCOPES:TOKEN, with scopes from ${SCOPES.join(', ')} and a token of 16 characters or more`,
      );
    }
    grants.set(digestOf(token), { name, scopes });
  }
  if (grants.size === 0) throw new Error('it holds no token');
  return grants;
}
