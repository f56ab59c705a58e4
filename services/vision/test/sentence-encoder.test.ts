import { expect, test } from 'vitest';
import { readVisionSettings } from '../src/settings.ts';
import { SentenceEncoder } from '../src/text/sentence-encoder.ts';
import { obtainTextFiles } from '../src/text/text-files.ts';

/** From sentence-transformers: each text's tokens, and every 96th number of its embedding. */
const EXPECTED = [
  ['Großer Garten', [0, 40607, 56, 58761, 2], [0.5291, 0.13992, 0.05811, -0.28833]],
  ['クリスマスマーケット', [0, 6, 150121, 238852, 2], [-0.06952, 0.40203, -0.71863, -0.12493]],
  ['ﬁsh  📷', [0, 67155, 6, 245284, 2], [-0.02452, -0.2714, 0.599, 0.11417]],
] as const;

test("tokens and embeddings are the publisher's, also when padded beside a text that is too long", async () => {
  const encoder = await SentenceEncoder.load(await obtainTextFiles(readVisionSettings()));
  const [, ...embeddings] = await encoder.encode(['bridge '.repeat(600), ...EXPECTED.map(([text]) => text)]);
  EXPECTED.forEach(([text, tokens, numbers], at) => {
    expect(encoder.tokensOf(text)).toEqual(tokens);
    expect([0, 96, 192, 288].map((axis) => embeddings[at][axis])).toEqual(
      numbers.map((number) => expect.closeTo(number, 4)),
    );
  });
}, 600_000);
