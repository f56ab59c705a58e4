// The encoder learned from sentences, and is poor at a word on its own. Two corrections make up for that.
import { leaders, packVector } from '@forage/content';
import type { SentenceEncoder } from './sentence-encoder.ts';

type Reading = (text: string) => string;

const asWritten: Reading = (text) => text;
const lowerCase: Reading = (text) => text.toLowerCase();
/**
 * Alone, "baum" and "stein" are read as surnames, and "pont" as a fragment. After an article they are nouns. German
 * nouns need their capital too, and "un" serves for the other languages in Latin script.
 */
const WORD_READINGS: Reading[] = [
  lowerCase,
  (word) => `der ${word.toLowerCase().replace(/^./u, (initial) => initial.toUpperCase())}`,
  (word) => `un ${word.toLowerCase()}`,
];
const PHRASE_READINGS: Reading[] = [lowerCase, asWritten];

/** Words that the encoder does not know huddle around one point, the hub. These find it. */
const MADE_UP_WORDS =
  'bavolk dimusen fegart gorupi kelvado lunzet mibrak nasepul porvin rakumel sodrint tevalu vubrel zanoti hulbek wemoska'.split(
    ' ',
  );

/** A text that lies nearer to the hub than this is not understood. */
const MIN_HUB_DISTANCE = 2.2;

/** Gives a text its senses: the directions in which its readings lie from the hub. */
export class MeaningFinder {
  private constructor(
    private readonly encoder: SentenceEncoder,
    private readonly hubs: Map<Reading, Float32Array>,
  ) {}

  static async over(encoder: SentenceEncoder): Promise<MeaningFinder> {
    const hubs = new Map<Reading, Float32Array>();
    for (const reading of WORD_READINGS) {
      const points = await encoder.encode(MADE_UP_WORDS.map(reading));
      hubs.set(
        reading,
        points[0].map((_, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length),
      );
    }
    return new MeaningFinder(encoder, hubs.set(asWritten, hubs.get(lowerCase)!));
  }

  /** The farthest from the hub, which is the best understood, comes first. */
  async sensesOf(texts: string[]): Promise<Buffer[][]> {
    const trimmed = texts.map((text) => text.trim());
    const readingsOf = (text: string): Reading[] => (/\s/.test(text) ? PHRASE_READINGS : WORD_READINGS);
    const sentences = [...new Set(trimmed.flatMap((text) => readingsOf(text).map((read) => read(text))))];
    const points = new Map((await this.encoder.encode(sentences)).map((point, at) => [sentences[at], point]));
    return trimmed.map((text) => {
      const offsets = readingsOf(text).map((read) => {
        const hub = this.hubs.get(read)!;
        return points.get(read(text))!.map((value, axis) => value - hub[axis]);
      });
      const lengths = offsets.map((offset) => Math.hypot(...offset));
      return leaders(lengths)
        .filter((at) => lengths[at] >= MIN_HUB_DISTANCE && lengths.indexOf(lengths[at]) === at)
        .map((at) => packVector(offsets[at]));
    });
  }
}
