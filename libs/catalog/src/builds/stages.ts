import {
  CharacterModel,
  GainModel,
  type MessageType,
  Snapshot,
  SpotModel,
  TopicModel,
  WordModel,
} from '@forage/api';
import type { Columns } from '@forage/snapshot/columns';

/**
 * The stages of a build, each after its inputs. `formatVersion` rises when an artifact changes in a way that
 * an older reader would get wrong; a new field is no such change.
 */
export const STAGES = {
  snapshot: { service: 'ingestion', makes: Snapshot, formatVersion: 1, needs: [] },
  spots: { service: 'clustering', makes: SpotModel, formatVersion: 1, needs: ['snapshot'] },
  words: { service: 'vision', makes: WordModel, formatVersion: 1, needs: ['snapshot'] },
  gain: { service: 'gain', makes: GainModel, formatVersion: 1, needs: ['snapshot', 'spots', 'words'] },
  topics: {
    service: 'profiling',
    makes: TopicModel,
    formatVersion: 1,
    needs: ['snapshot', 'spots', 'words'],
  },
  character: {
    service: 'insights',
    makes: CharacterModel,
    formatVersion: 1,
    needs: ['snapshot', 'spots', 'words'],
  },
} as const satisfies Record<
  string,
  { service: string; makes: MessageType<unknown>; formatVersion: number; needs: string[] }
>;

export type StageName = keyof typeof STAGES;
export type ArtifactOf<Name extends StageName> = ReturnType<(typeof STAGES)[Name]['makes']['decode']>;
export type InputsOf<Name extends StageName> = {
  [Input in (typeof STAGES)[Name]['needs'][number]]: Columns<ArtifactOf<Input>>;
};

/** Names a build, and the model version that it makes. */
export interface BuildId {
  siteId: string;
  version: number;
}
