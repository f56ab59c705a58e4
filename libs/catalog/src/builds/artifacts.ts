import { createHash } from 'node:crypto';
import { ForageError, type Manifest, type MessageType } from '@forage/api';
import { type BlobId, Blobs, type Store, View } from '@forage/platform';
import { type Columns, decodeColumns } from '@forage/snapshot/columns';
import { ARTIFACT_CHUNKS, MANIFESTS } from '../tables/work.ts';
import { type ArtifactOf, type BuildId, type StageName, STAGES } from './stages.ts';

export function artifactBlob({ siteId, version }: BuildId, stage: string, checksum: string): BlobId {
  return { siteId, version, name: `${stage}/${checksum}` };
}

/** Reads the immutable results of stages. */
export class Artifacts {
  readonly #manifests: View<typeof MANIFESTS>;
  readonly #blobs: Blobs;

  constructor(store: Store) {
    this.#manifests = new View(store, MANIFESTS);
    this.#blobs = new Blobs(store, ARTIFACT_CHUNKS);
  }

  /** The finished stages of a build, by name. */
  async manifestsOf({ siteId, version }: BuildId): Promise<Map<string, Manifest>> {
    const manifests = await this.#manifests.list({ siteId, version });
    return new Map(manifests.map((manifest) => [manifest.stage, manifest]));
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
    const manifest = await this.#manifests.get({ ...build, stage });
    if (!manifest) throw new ForageError('NOT_FOUND', 'ARTIFACT_NOT_FOUND', `${subject} is not stored.`);
    if (manifest.formatVersion > STAGES[stage].formatVersion) {
      const message = `${subject} was written by a newer Forage; upgrade this one.`;
      throw new ForageError('FAILED_PRECONDITION', 'ARTIFACT_TOO_NEW', message);
    }
    const hash = createHash('sha256');
    const blob = artifactBlob(build, stage, manifest.checksum);
    const bytes = await this.#blobs.load(blob, manifest.sizeBytes, (chunk) => hash.update(chunk));
    if (bytes && hash.digest('hex') === manifest.checksum) return bytes;
    throw new ForageError('DATA_LOSS', 'ARTIFACT_CORRUPT', `${subject} is damaged.`);
  }
}

function typeOf<Name extends StageName>(stage: Name): MessageType<ArtifactOf<Name>> {
  return STAGES[stage].makes as MessageType<unknown> as MessageType<ArtifactOf<Name>>;
}
