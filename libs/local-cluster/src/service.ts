import { fileURLToPath } from 'node:url';
import { Client, credentials } from '@grpc/grpc-js';
import { service as healthService } from 'grpc-health-check';
import { freePort, LOOPBACK } from './ports.ts';
import { GuardedProcess } from './processes.ts';

const ENTRY_POINT = fileURLToPath(new URL('../../../dist/forage.js', import.meta.url));

export const SERVICE_ROLES = [
  'ingestion',
  'vision',
  'clustering',
  'gain',
  'profiling',
  'insights',
  'places',
  'planner',
] as const;
export type Role = (typeof SERVICE_ROLES)[number] | 'gateway' | 'all';

/** A line of a service's log. */
export interface LogEntry {
  level: string;
  msg: string;
  [field: string]: unknown;
}

/** One replica: a `forage serve --role` process that keeps its ports from one start to the next. */
export class Service {
  /** Everything that it has logged, over all its starts. */
  readonly log: LogEntry[] = [];
  /** Its FORAGE_ variables, other than its ports. A change takes effect at the next start. */
  env: Record<string, string> = {};
  entryPoint = ENTRY_POINT;
  onLog: ((entry: LogEntry) => void) | undefined;
  #process: GuardedProcess | undefined;

  private constructor(
    readonly role: Role,
    private readonly ports: Record<'grpc' | 'health' | 'metrics', number>,
  ) {}

  static async create(role: Role): Promise<Service> {
    return new Service(role, { grpc: await freePort(), health: await freePort(), metrics: await freePort() });
  }

  get address(): string {
    return `${LOOPBACK}:${this.ports.grpc}`;
  }

  get healthAddress(): string {
    return `${LOOPBACK}:${this.ports.health}`;
  }

  get metricsUrl(): string {
    return `http://${LOOPBACK}:${this.ports.metrics}/metrics`;
  }

  /** The process of the latest start. */
  get process(): GuardedProcess {
    if (!this.#process) throw new Error(`Start ${this.role} first.`);
    return this.#process;
  }

  /** Resolves, once it is ready, to the addresses that it printed. */
  async start(): Promise<Record<string, string>> {
    const { grpc, health, metrics } = this.ports;
    this.#process = new GuardedProcess(
      [process.execPath, this.entryPoint, 'serve', '--role', this.role, '--json'],
      {
        env: {
          // As in the image.
          MALLOC_MMAP_THRESHOLD_: '262144',
          ...process.env,
          ...this.env,
          FORAGE_HOST: LOOPBACK,
          FORAGE_PORT: String(grpc),
          FORAGE_HEALTH_PORT: String(health),
          FORAGE_METRICS_PORT: String(metrics),
        },
        onLine: (line) => this.#note(line),
      },
    );
    return JSON.parse(await this.#process.printed(/^\{"address"/)) as Record<string, string>;
  }

  /** Returns the exit code, which is null when the signal killed it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    return (await this.#process?.stop(signal)) ?? null;
  }

  /** What a probe hears, such as SERVING. The empty name stands for readiness. */
  health(service = ''): Promise<string> {
    const { path, requestSerialize, responseDeserialize } = healthService.Check;
    const client = new Client(this.healthAddress, credentials.createInsecure());
    return new Promise<string>((resolve, reject) => {
      client.makeUnaryRequest(path, requestSerialize, responseDeserialize, { service }, (error, response) =>
        error ? reject(error) : resolve((response as { status: string }).status),
      );
    }).finally(() => client.close());
  }

  /** The sum of a metric's series, or of those whose labels contain some text, such as `stage="spots"`. */
  async metric(name: string, labels = ''): Promise<number> {
    const lines = (await (await fetch(this.metricsUrl)).text()).split('\n');
    return lines
      .filter((line) => line.split(/[{ ]/)[0] === name && line.includes(labels))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  #note(line: string): void {
    if (line.startsWith('{"address"')) return;
    // What is not ours, such as the stack trace of a crash, is kept too.
    const entry = line.startsWith('{"level"') ? (JSON.parse(line) as LogEntry) : { level: 'raw', msg: line };
    this.log.push(entry);
    this.onLog?.(entry);
  }
}
