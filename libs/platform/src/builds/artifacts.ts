import { createHash } from 'node:crypto';
import { encode, ForageError, Manifest, type MessageType } from '@forage/api';
import { Collection } from '../store/collection.ts';
import { scanAll, type Store } from '../store/store.ts';
import { type ArtifactOf, type BuildId, buildKey, stageKey, type StageName, STAGES } from './stages.ts';

const CHUNKS_TABLE = 'artifact_chunks';
/** An artifact is cut into rows, so no store needs a separate way to hold large values. */
const CHUNK_BYTES = 2 ** 20;
const CHUNKS_PER_READ = 16;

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
    { artifact, summary, parameters = {} }: StageResult<ArtifactOf<Name>>,
  ): Promise<void> {
    const { makes, formatVersion, needs } = STAGES[stage];
    const inputs = await this.manifestsOf(build);
    const inputChecksums = Object.fromEntries(needs.map((input) => [input, inputs.get(input)!.checksum]));
    const bytes = encode<unknown>(makes, artifact);
    const checksum = checksumOf(bytes);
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

  async load<Name extends StageName>(build: BuildId, stage: Name): Promise<ArtifactOf<Name>> {
    const subject = `The ${stage} of site "${build.siteId}", version ${build.version}`;
    const rebuild = `run "forage build --site ${build.siteId}"`;
    const manifest = await this.#manifests.get(stageKey(build, stage));
    if (!manifest)
      throw new ForageError('NOT_FOUND', 'ARTIFACT_NOT_FOUND', `${subject} is not stored; ${rebuild}.`);
    if (manifest.formatVersion > STAGES[stage].formatVersion) {
      const message = `${subject} was written by a newer Forage; upgrade this one.`;
      throw new ForageError('FAILED_PRECONDITION', 'ARTIFACT_TOO_NEW', message);
    }

    const chunks: Uint8Array[] = [];
    const prefix = chunkPrefix(build, stage, manifest.checksum);
    for await (const rows of scanAll(this.store, CHUNKS_TABLE, prefix, CHUNKS_PER_READ)) {
      chunks.push(...rows.map(({ value }) => value));
    }
    const bytes = Buffer.concat(chunks);
    if (checksumOf(bytes) !== manifest.checksum) {
      throw new ForageError('DATA_LOSS', 'ARTIFACT_CORRUPT', `${subject} is damaged; ${rebuild}.`);
    }
    return (STAGES[stage].makes as MessageType<unknown>).decode(bytes) as ArtifactOf<Name>;
  }
}

function checksumOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

function chunkPrefix(build: BuildId, stage: string, checksum: string): string {
  return `${stageKey(build, stage)}/${checksum}/`;
}
