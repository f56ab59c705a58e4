import { hash } from 'node:crypto';
import { encode, type Failure } from '@forage/api';
import { Blobs, Collection, type Store } from '@forage/platform';
import type { Columns } from '@forage/snapshot/columns';
import { PLACE_FILES } from '../tables/places.ts';
import { ARTIFACT_CHUNKS, MANIFESTS, STAGE_RUNS } from '../tables/work.ts';
import { artifactBlob } from './artifacts.ts';
import { type ArtifactOf, type BuildId, type StageName, STAGES } from './stages.ts';

export interface StageResult<Artifact> {
  artifact: Artifact;
  /** One line for an operator, such as "64 spots from 120 micro-POIs". */
  summary: string;
  /** The settings and constants that shaped the artifact. */
  parameters?: Record<string, string | number | boolean>;
}

/** Writes what stages came to. It belongs to their build, so ingestion can drop it while their services are down. */
export class StageResults {
  readonly #runs: Collection<typeof STAGE_RUNS>;
  readonly #manifests: Collection<typeof MANIFESTS>;
  readonly #placeFiles: Collection<typeof PLACE_FILES>;
  readonly #blobs: Blobs;

  constructor(store: Store) {
    this.#runs = new Collection(store, STAGE_RUNS);
    this.#manifests = new Collection(store, MANIFESTS);
    this.#placeFiles = new Collection(store, PLACE_FILES);
    this.#blobs = new Blobs(store, ARTIFACT_CHUNKS);
  }

  /** Writes the bytes, then the manifest if there is none, so the first complete result wins. */
  async save<Name extends StageName>(
    { siteId, version }: BuildId,
    stage: Name,
    { artifact, summary, parameters = {} }: StageResult<Columns<ArtifactOf<Name>>>,
  ): Promise<void> {
    const { makes, formatVersion, needs } = STAGES[stage];
    const inputs = await this.#manifests.getMany(needs.map((input) => ({ siteId, version, stage: input })));
    const bytes = encode<unknown>(makes, artifact);
    const checksum = hash('sha256', bytes);
    await this.#blobs.save(artifactBlob({ siteId, version }, stage, checksum), bytes);
    await this.#manifests.insert({
      siteId,
      version,
      stage,
      formatVersion,
      checksum,
      sizeBytes: bytes.length,
      inputChecksums: Object.fromEntries(inputs.map((input) => [input!.stage, input!.checksum])),
      parameters: Object.fromEntries(
        Object.entries(parameters).map(([name, value]) => [name, String(value)]),
      ),
      summary,
      createTime: new Date(),
    });
  }

  /** Says why a step cannot begin. With `abandoned`, that fails its build. */
  async noteFailure(
    build: BuildId,
    stage: string,
    fields: { failure: Failure; abandoned?: boolean },
  ): Promise<void> {
    const key = { siteId: build.siteId, version: build.version, stage };
    await this.#runs.update(key, (run = STAGE_RUNS.complete(key)) => ({ ...run, ...fields }));
  }

  /** The versions of a site that have any bytes stored. */
  async versionsOf(siteId: string): Promise<Set<number>> {
    return new Set((await this.#blobs.list(siteId)).map(({ version }) => version));
  }

  /** Without a version, those of every build of the site. */
  async drop({ siteId, version }: { siteId: string; version?: number }): Promise<void> {
    const where = version === undefined ? { siteId } : { siteId, version };
    await this.#manifests.deleteAll(where);
    await this.#placeFiles.deleteAll(where);
    await this.#blobs.delete(where);
    await this.#runs.deleteAll(where);
  }
}
