import * as z from 'zod';

const port = z.coerce.number().int().min(0).max(65_535);
const count = z.coerce.number().int().min(1);
const file = z.string().optional();
const flag = z.stringbool().default(false);
const address = (role: string): z.ZodOptional<z.ZodString> =>
  z.string().optional().describe(`HOST:PORT, or any gRPC target, of the ${role} service.`);

/** How a process proves itself to, and checks, the services that it calls. The CLI reads these too. */
export const CLIENT_SETTINGS = z.object({
  token: z.string().optional().describe('The token to call other services with.'),
  tokenFile: file.describe('A file that holds that token. It is read again when it changes.'),
  tls: flag.describe('Call over TLS. Any of the TLS files turns this on too.'),
  tlsCaFile: file.describe("The authority of other parties' certificates. Default: the system's."),
  tlsCertFile: file.describe("This process's certificate. With it, a service accepts only TLS."),
  tlsKeyFile: file.describe("The certificate's private key."),
});

/** The settings that every service shares. */
export const PLATFORM_SETTINGS = CLIENT_SETTINGS.extend({
  logLevel: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('The least level logged.'),

  host: z.string().default('127.0.0.1').describe('The address to listen on. Any but loopback needs tokens.'),
  port: port.default(50_051).describe('The gRPC port; 0 takes a free one.'),
  healthPort: port.optional().describe('A second gRPC port with only health, and never TLS, for probes.'),
  metricsPort: port.optional().describe('The HTTP port of `/metrics`; off when unset.'),
  tokensFile: file.describe(
    'The tokens that this service accepts, as lines of `NAME:SCOPES:TOKEN [sites=…] [rate=…]`.',
  ),
  tlsRequireClientCert: flag.describe(
    'Mutual TLS: accept only callers with a certificate from the authority.',
  ),
  maxCallsInFlight: count
    .default(512)
    .describe('Calls beyond this many are refused with RESOURCE_EXHAUSTED.'),
  slowCallSeconds: z.coerce.number().min(0).default(1).describe('A call that takes longer is logged.'),
  drainSeconds: z.coerce
    .number()
    .min(0)
    .default(0)
    .describe('How long to go on serving, unready, after SIGTERM.'),

  ingestionAddress: address('ingestion'),
  visionAddress: address('vision'),
  gainAddress: address('gain'),
  profilingAddress: address('profiling'),
  insightsAddress: address('insights'),
  placesAddress: address('places'),
  plannerAddress: address('planner'),

  data: z.string().default('.forage').describe('The folder of the embedded store.'),
  mongodbUrl: z.string().optional().describe('A MongoDB connection string. It replaces the embedded store.'),
  leaseSeconds: z.coerce
    .number()
    .min(2)
    .default(5)
    .describe('How long a stage stays claimed by a silent worker.'),

  kafkaBrokers: z.string().optional().describe('HOST:PORT of Kafka brokers, with commas between them.'),
  kafkaPrefix: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('forage')
    .describe('Begins the name of every topic and group.'),
  kafkaPartitions: count
    .default(12)
    .describe('Partitions of a new topic: the most replicas that can share work.'),
  kafkaReplicationFactor: count.optional().describe("Copies of a new topic. Default: the brokers'."),
  kafkaSessionSeconds: z.coerce
    .number()
    .min(1)
    .default(10)
    .describe('How long a silent consumer keeps its share.'),
  kafkaIntake: flag.describe('Take photos and deletions from the intake topic, which no token guards.'),
  kafkaTls: flag.describe('Reach Kafka over TLS. Any of its TLS files turns this on too.'),
  kafkaCaFile: file.describe("The authority of the brokers' certificates. Default: the system's."),
  kafkaCertFile: file.describe('A client certificate for Kafka.'),
  kafkaKeyFile: file.describe("That certificate's private key."),
  kafkaSaslMechanism: z
    .enum(['plain', 'scram-sha-256', 'scram-sha-512', 'oauthbearer'])
    .optional()
    .describe('Turns SASL on.'),
  kafkaUsername: z.string().optional().describe("The SASL user, or OAuth's client id."),
  kafkaPassword: z.string().optional().describe("The SASL password, or OAuth's client secret."),
  kafkaOauthTokenUrl: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe('For `oauthbearer`: where client credentials are exchanged for a token.'),
  kafkaOauthScope: z.string().optional().describe('The scopes to ask for there, with spaces between them.'),
});

export type ClientConfig = z.output<typeof CLIENT_SETTINGS>;

export type PlatformConfig = z.output<typeof PLATFORM_SETTINGS>;
