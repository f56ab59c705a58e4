export interface ReadOptions {
  /** Of files of text. UTF-8 by default. */
  encoding?: string;
  /** `pass` counts from 1: a large file is read again for what lies just beyond the site. */
  onProgress?: (progress: { file: string; share: number; pass: number }) => void;
  /** What the operator should know, in a sentence. */
  onNote?: (note: string) => void;
}
