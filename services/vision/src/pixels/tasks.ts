import type { TowerSource } from '../concepts/towers.ts';
import type { NetworkSource } from '../network/models.ts';
import type { Embedding } from './embed-image.ts';

/** A worker keeps the first network that it loads. */
export interface NetworkChoice {
  source: NetworkSource;
  provider: string;
}

/** What a pixel worker does. */
export interface Tasks {
  shrink: (file: Uint8Array) => Promise<Buffer>;
  load: (input: NetworkChoice) => Promise<void>;
  embed: (input: NetworkChoice & { thumbnail: Uint8Array }) => Promise<Embedding>;
  loadTower: (source: TowerSource) => Promise<void>;
  view: (input: {
    source: TowerSource;
    thumbnail: Uint8Array;
    known?: Int8Array;
  }) => Promise<{ embedding: Int8Array; isBlurred: boolean }>;
  embedPhrases: (input: { source: TowerSource; phrases: string[] }) => Promise<Float32Array>;
}
