import { setMaxListeners } from 'node:events';
import { connect, isIP, Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { ForageError } from '@forage/api';
import kafkajs, { type Admin, type ISocketFactoryArgs, type Kafka, type SASLOptions } from 'kafkajs';
import { type Reloaded, reloaded } from '../../access/reloaded.ts';
import type { Logger } from '../../logger.ts';
import type { PlatformConfig } from '../../settings.ts';
import { addDecompressors } from './compression.ts';
import { oauthTokens } from './oauth.ts';

const CONNECT_TIMEOUT_MS = 4000;
const REQUEST_TIMEOUT_MS = 15_000;
const KEEP_ALIVE_MS = 60_000;
/** Enough to ride out a change of leader. After anything longer, the session's owner starts a new one. */
export const BRIEF_RETRIES = { retries: 3, initialRetryTime: 100, maxRetryTime: 500 };

/** Where the brokers are and how to be let in. Making one checks the settings, and connects to nothing. */
export class KafkaAccess {
  readonly brokers: string[];
  readonly sasl: SASLOptions | undefined;
  readonly tls: Reloaded<Record<'ca' | 'cert' | 'key', Buffer | undefined>> | undefined;

  constructor(
    readonly config: PlatformConfig,
    readonly logger: Logger,
  ) {
    addDecompressors();
    this.brokers = config.kafkaBrokers!.split(',').map((broker) => broker.trim());
    if (!this.brokers.every((broker) => /^[\w.-]+:\d+$/.test(broker)))
      throw invalidConfig('Set FORAGE_KAFKA_BROKERS to HOST:PORT of each broker, with commas between them.');
    this.sasl = saslOf(config);
    if (!config.kafkaCertFile !== !config.kafkaKeyFile)
      throw invalidConfig('Set both or neither of FORAGE_KAFKA_CERT_FILE and FORAGE_KAFKA_KEY_FILE.');

    const files = [config.kafkaCaFile, config.kafkaCertFile, config.kafkaKeyFile];
    if (config.kafkaTls || files.some(Boolean))
      this.tls = reloaded(files, ([ca, cert, key]) => ({ ca, cert, key }), logger);
  }

  /** The broker's name for a topic or a group. */
  prefixed(name: string): string {
    return `${this.config.kafkaPrefix}.${name}`;
  }
}

/**
 * One kafkajs client, used until its first failure and then thrown away, because kafkajs does not recover from
 * every state. The session owns the sockets, so it can end at once even when a broker has stopped answering.
 */
export class KafkaSession {
  readonly kafka: Kafka;
  readonly admin: Admin;
  readonly #ending = new AbortController();

  constructor(readonly access: KafkaAccess) {
    const { brokers, sasl, logger } = access;
    setMaxListeners(0, this.#ending.signal);
    this.kafka = new kafkajs.Kafka({
      clientId: 'forage',
      brokers,
      sasl,
      connectionTimeout: CONNECT_TIMEOUT_MS,
      requestTimeout: REQUEST_TIMEOUT_MS,
      retry: BRIEF_RETRIES,
      socketFactory: (target) => this.#openSocket(target),
      // kafkajs calls every rebalance an error. What it cannot mend it throws, and that is logged as a warning.
      logLevel: logger.isLevelEnabled('debug') ? kafkajs.logLevel.INFO : kafkajs.logLevel.NOTHING,
      logCreator:
        () =>
        ({ namespace, log: { message, error, groupId } }) =>
          logger.debug({ kafkajs: namespace, cause: error, group: groupId }, message),
    });
    this.admin = this.kafka.admin();
  }

  /** The work's result, unless the time runs out or the session ends first. */
  async within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
    const { signal } = this.#ending;
    let giveUp!: () => void;
    const late = new Promise<never>((_, reject) => (giveUp = () => reject(new Error('no answer in time'))));
    const timer = setTimeout(giveUp, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', giveUp);
    try {
      return await Promise.race([work, late]);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', giveUp);
    }
  }

  /** Cuts every connection. A client made from `kafka` is passed in, so that its timers stop too. */
  end(client?: { disconnect(): Promise<void> }): void {
    this.#ending.abort();
    for (const each of [client, this.admin]) each?.disconnect().catch(() => {});
  }

  #openSocket({ host, port, onConnect }: ISocketFactoryArgs): Socket {
    const { signal } = this.#ending;
    // kafkajs may still be retrying, and Node would connect in spite of a signal that is already aborted.
    if (signal.aborted) return new Socket().destroy(signal.reason as Error);
    const target = { host, port, signal };
    const { tls } = this.access;
    const socket = tls
      ? connectTls({ ...target, ...tls(), servername: isIP(host) ? undefined : host }, onConnect)
      : connect(target, onConnect);
    return socket.setNoDelay().setKeepAlive(true, KEEP_ALIVE_MS);
  }
}

export function kafkaUnavailable(error: unknown): ForageError {
  if (error instanceof ForageError) return error;
  const message = `Kafka cannot be used (${(error as Error).message}); check it and the FORAGE_KAFKA_ variables, and try again.`;
  return new ForageError('UNAVAILABLE', 'BUS_UNAVAILABLE', message);
}

function saslOf(config: PlatformConfig): SASLOptions | undefined {
  const { kafkaSaslMechanism: mechanism, kafkaUsername: username, kafkaPassword: password } = config;
  const { kafkaOauthTokenUrl: tokenUrl, kafkaOauthScope: scope } = config;
  if ((mechanism === 'oauthbearer') !== Boolean(tokenUrl))
    throw invalidConfig(
      'Set both or neither of FORAGE_KAFKA_SASL_MECHANISM=oauthbearer and FORAGE_KAFKA_OAUTH_TOKEN_URL.',
    );
  if (!mechanism && !username && !password) return undefined;
  if (!mechanism || !username || !password)
    throw invalidConfig('Set all or none of FORAGE_KAFKA_SASL_MECHANISM, _USERNAME and _PASSWORD.');
  if (mechanism !== 'oauthbearer') return { mechanism, username, password };
  const client = { tokenUrl: tokenUrl!, id: username, secret: password, scope };
  return { mechanism, oauthBearerProvider: oauthTokens(client) };
}

function invalidConfig(message: string): ForageError {
  return new ForageError('INVALID_ARGUMENT', 'INVALID_CONFIG', message);
}
