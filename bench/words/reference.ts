// Checks the text model's tokens and embeddings against sentence-transformers, the publisher's implementation.
//
//   PYTHON=path/to/python npx tsx bench/words/reference.ts      (pip install sentence-transformers)
import { readVisionSettings } from '../../services/vision/src/settings.ts';
import { SentenceEncoder } from '../../services/vision/src/text/sentence-encoder.ts';
import { obtainTextFiles, TEXT_REPOSITORY } from '../../services/vision/src/text/text-files.ts';
import { runPython } from '../support/python.ts';
import { NONSENSE, TRANSLATIONS } from './interests.ts';

const TOLERANCE = 1e-4;
const AWKWARD = [
  'Großer Garten',
  "St Peter's  Basilica\tat night",
  'ｆｕｌｌ　ｗｉｄｔｈ ﬁsh ½',
  'e\u0301glise',
  'İSTANBUL',
  'المسجد الكبير',
  'मंदिर',
  'วัดพระแก้ว',
  '📷 🙂 ᚠᚢᚦ',
  'a\u200bb\u00a0c\u00add',
  '<s> bridge',
  '',
  'bridge '.repeat(200),
];

const texts = [...AWKWARD, ...Object.values(TRANSLATIONS).flat(), ...NONSENSE];
const encoder = await SentenceEncoder.load(await obtainTextFiles(readVisionSettings()));
const ours = await encoder.encode(texts);
const theirs = JSON.parse(
  runPython(new URL('reference.py', import.meta.url), [TEXT_REPOSITORY], { input: JSON.stringify(texts) }),
) as { tokens: number[][]; embeddings: number[][] };

const otherTokens = texts.filter((text, at) => encoder.tokensOf(text).join() !== theirs.tokens[at].join());
const largestDifference = Math.max(
  ...texts.map((text, at) =>
    otherTokens.includes(text)
      ? 0
      : Math.max(...ours[at].map((value, axis) => Math.abs(value - theirs.embeddings[at][axis]))),
  ),
);
console.log({ texts: texts.length, otherTokens, largestDifference });
if (otherTokens.length > 0 || largestDifference > TOLERANCE) process.exitCode = 1;
