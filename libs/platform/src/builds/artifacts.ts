import { createHash } from 'node:crypto';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { encode, ForageError, Manifest, type MessageType } from '@forage/api';
import { type Columns, decodeColumns } from '@forage/snapshot/columns';
import { Collection } from '../store/collection.ts';
import { scanAll, type Store } from '../store/store.ts';
import { type ArtifactOf, type BuildId, buildKey, stageKey, type StageName, STAGES } from './stages.ts';

const CHUNKS_TABLE = 'artifact_chunks';
/** An artifact is cut into rows, so no store needs a separate way to hold large values. */
const CHUNK_BYTES = 2 ** 20;
const CHUNKS_PER_READ = 4;

export interface StageResult<Artifact> {
  artifact: Artifact;
  /** One line for an operator, such as "64 spots from 120 micro-POIs". */
  summary: string;
  /** The settings and constants that shaped the artifact. */
  parameters?: Record<string, string | number | boolean>;
}

/** The immutable results of stages. */
export class Artifacts {
  readonly #manifests: Collection<Manifest>;

  constructor(private readonly store: Store) {
    this.#manifests = new Collection(store, 'manifests', Manifest);
  }

  /** The finished stages of a build, by name. */
  async manifestsOf(build: BuildId): Promise<Map<string, Manifest>> {
    const manifests = await this.#manifests.list(`${buildKey(build)}/`);
    return new Map(manifests.map((manifest) => [manifest.stage, manifest]));
  }

  /** Writes the bytes, then the manifest if there is none, so the first complete result wins. */
  async save<Name extends StageName>(
    build: BuildId,
    stage: Name,
    { artifact, summary, parameters = {} }: StageResult<Columns<ArtifactOf<Name>>>,
  ): Promise<void> {
    const { makes, formatVersion, needs } = STAGES[stage];
    const inputs = await this.manifestsOf(build);
    const inputChecksums = Object.fromEntries(needs.map((input) => [input, inputs.get(input)!.checksum]));
    const bytes = encode<unknown>(makes, artifact);
    const checksum = createHash('sha256').update(bytes).digest('hex');
    for (let chunk = 0; chunk * CHUNK_BYTES < bytes.length; chunk++) {
      const key = chunkPrefix(build, stage, checksum) + String(chunk).padStart(6, '0');
      const value = bytes.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES);
      await this.store.write(CHUNKS_TABLE, [{ key, value, ifRevision: 0 }]);
    }
    await this.#manifests.insert(stageKey(build, stage), {
      stage,
      formatVersion,
      checksum,
      sizeBytes: bytes.length,
      inputChecksums,
      parameters: Object.fromEntries(
        Object.entries(parameters).map(([name, value]) => [name, String(value)]),
      ),
      summary,
      createTime: new Date(),
    });
  }

  /** The lowest version of a site that has any bytes stored. */
  async oldestVersion(siteId: string): Promise<number | undefined> {
    const [first] = await this.store.scan(CHUNKS_TABLE, { prefix: `${siteId}/`, limit: 1 });
    return first && Number(first.key.split('/')[1]);
  }

  async deleteAll(build: BuildId): Promise<void> {
    await this.#manifests.deleteAll(`${buildKey(build)}/`);
    await this.store.deleteAll(CHUNKS_TABLE, `${buildKey(build)}/`);
  }

  /**
   * Values for each photo come as typed columns, in a fraction of the time and memory that arrays take.
   * @param only The fields to decode, if not all are needed.
   */
  async load<Name extends StageName, Field extends keyof Columns<ArtifactOf<Name>>>(
    build: BuildId,
    stage: Name,
    only?: Field[],
  ): Promise<Pick<Columns<ArtifactOf<Name>>, Field>> {
    return decodeColumns(typeOf(stage), await this.#read(build, stage), only);
  }

  async #read(build: BuildId, stage: StageName): Promise<Uint8Array> {
    const subject = `The ${stage} of site "${build.siteId}", version ${build.version}`;
    const rebuild = `run "forage build --site ${build.siteId}"`;
    const manifest = await this.#manifests.get(stageKey(build, stage));
    if (!manifest)
      throw new ForageError('NOT_FOUND', 'ARTIFACT_NOT_FOUND', `${subject} is not stored; ${rebuild}.`);
    if (manifest.formatVersion > STAGES[stage].formatVersion) {
      const message = `${subject} was written by a newer Forage; upgrade this one.`;
      throw new ForageError('FAILED_PRECONDITION', 'ARTIFACT_TOO_NEW', message);
    }

    const bytes = new Uint8Array(manifest.sizeBytes);
    const hash = createHash('sha256');
    let sizeBytes = 0;
    const prefix = chunkPrefix(build, stage, manifest.checksum);
    for await (const rows of scanAll(this.store, CHUNKS_TABLE, prefix, CHUNKS_PER_READ)) {
      for (const { value } of rows) {
        hash.update(value);
        if (sizeBytes + value.length <= bytes.length) bytes.set(value, sizeBytes);
        sizeBytes += value.length;
      }
      // The embedded store answers at once, so other calls would wait for the whole artifact.
      if (sizeBytes < bytes.length) await yieldTurn();
    }
    if (sizeBytes !== bytes.length || hash.digest('hex') !== manifest.checksum) {
      throw new ForageError('DATA_LOSS', 'ARTIFACT_CORRUPT', `${subject} is damaged; ${rebuild}.`);
    }
    return bytes;
  }
}

function typeOf<Name extends StageName>(stage: Name): MessageType<ArtifactOf<Name>> {
  return STAGES[stage].makes as MessageType<unknown> as MessageType<ArtifactOf<Name>>;
}

function chunkPrefix(build: BuildId, stage: string, checksum: string): string {
  return `${stageKey(build, stage)}/${checksum}/`;
}
