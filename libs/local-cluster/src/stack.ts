import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Scope, SCOPES } from '@forage/api';
import { Connection } from '@forage/api/client';
import { temporaryFolder } from './processes.ts';
import { type Role, Service, SERVICE_ROLES } from './service.ts';

export interface StackOptions {
  kafkaBrokers: string;
  mongodbUrl: string;
  /** Of each service. There is one gateway. Default 1. */
  replicaCount?: number;
  /** More FORAGE_ variables, for every process. */
  env?: Record<string, string>;
}

/** Every service and the gateway, each a process on loopback that asks for tokens. */
export class Stack {
  /** One for each scope. */
  readonly tokens = Object.fromEntries(
    SCOPES.map((scope) => [scope, randomBytes(24).toString('hex')]),
  ) as Record<Scope, string>;
  /** The variables that every process gets. */
  readonly env: Record<string, string>;
  readonly #folder = temporaryFolder('stack');
  readonly #connections: Connection[] = [];

  private constructor(
    readonly services: Service[],
    { kafkaBrokers, mongodbUrl, env }: StackOptions,
  ) {
    const tokensFile = this.writeTokens(SCOPES);
    const addresses = SERVICE_ROLES.map((role) => [
      `FORAGE_${role.toUpperCase()}_ADDRESS`,
      this.targetOf(role),
    ]);
    this.env = {
      FORAGE_KAFKA_BROKERS: kafkaBrokers,
      FORAGE_MONGODB_URL: mongodbUrl,
      FORAGE_TOKENS_FILE: tokensFile,
      FORAGE_TOKEN: this.tokens.service,
      FORAGE_HTTP_PORT: '0',
      ...(Object.fromEntries(addresses) as Record<string, string>),
      ...env,
    };
    for (const service of services) service.env = { ...this.env };
  }

  /** Gives every process its ports and variables, and starts none. */
  static async create(options: StackOptions): Promise<Stack> {
    const roles = SERVICE_ROLES.flatMap((role) => Array<Role>(options.replicaCount ?? 1).fill(role));
    return new Stack(
      await Promise.all([...roles, 'gateway' as const].map((role) => Service.create(role))),
      options,
    );
  }

  /** Returns the file's path. */
  writeTokens(scopes: readonly Scope[]): string {
    const path = join(this.#folder.path, 'tokens');
    const granted = (scope: Scope): string =>
      scope === 'taste' || scope === 'service' ? `read,${scope}` : scope;
    writeFileSync(path, scopes.map((scope) => `${scope}:${granted(scope)}:${this.tokens[scope]}\n`).join(''));
    return path;
  }

  get gateway(): Service {
    return this.replicasOf('gateway')[0];
  }

  replicasOf(role: Role): Service[] {
    return this.services.filter((service) => service.role === role);
  }

  /** A gRPC target that spreads calls over a role's replicas, as a headless Kubernetes Service does. */
  targetOf(role: Role): string {
    const addresses = this.replicasOf(role).map(({ address }) => address);
    return `ipv4:${addresses.join(',')}`;
  }

  /** A client, which is closed with the stack. */
  connect(target = this.gateway.address, scope: Scope = 'admin'): Connection {
    const connection = new Connection(target, {
      headers: () => ({ authorization: `Bearer ${this.tokens[scope]}` }),
    });
    this.#connections.push(connection);
    return connection;
  }

  /** Resolves, once every process is ready, to the addresses that the gateway printed. */
  async start(): Promise<Record<string, string>> {
    const printed = await Promise.all(this.services.map((service) => service.start()));
    return printed[this.services.indexOf(this.gateway)];
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    for (const connection of this.#connections) connection.close();
    await Promise.all(this.services.map((service) => service.stop(signal)));
    this.#folder.remove();
  }
}
