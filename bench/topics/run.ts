// Forage's LDA beside scikit-learn's and tomotopy's, each on one thread: PYTHON=python3 npx tsx bench/topics/run.ts
import { type Bag, bagOf, fitLda, inferTopics, type LdaOptions, smoothed, total } from '@forage/learn/lda';
import { Random } from '@forage/random';
import { cpuSecondsSoFar, rounded } from '../support/measure.ts';
import { ONE_THREAD, runPython } from '../support/python.ts';
import { type Corpus, dresdenCorpus, simulatedCorpus } from './corpora.ts';

const SETTINGS = { topicCount: 50, documentPrior: 0.02, wordPrior: 0.02, seed: 1 };

interface Fit {
  seconds: number;
  topics: Float64Array[];
}

function fitOurs(documents: Bag[], options: LdaOptions): Fit {
  const before = cpuSecondsSoFar();
  const { topicWords } = fitLda(documents, options);
  return {
    seconds: cpuSecondsSoFar() - before,
    topics: topicWords.map((counts) => smoothed(counts, options.wordPrior)),
  };
}

function fitPeer(script: string, documents: Bag[], options: LdaOptions & { passes?: number[] }): Fit[] {
  const offsets = [0];
  for (const { words } of documents) offsets.push(offsets.at(-1)! + words.length);
  const column = (name: keyof Bag): number[] => documents.flatMap((bag) => [...bag[name]]);
  const output = runPython(new URL(script, import.meta.url), [], {
    input: JSON.stringify({ ...options, offsets, words: column('words'), counts: column('counts') }),
    env: ONE_THREAD,
  });
  return (JSON.parse(output) as { seconds: number; topics: number[][] }[]).map(({ seconds, topics }) => ({
    seconds,
    topics: topics.map((topic) => Float64Array.from(topic)),
  }));
}

/** Document completion: the topics of an unseen document come from half its words, and must predict the rest. */
function perplexity(topics: Float64Array[], documents: Bag[]): number {
  const random = new Random(2);
  let [logLikelihood, length] = [0, 0];
  for (const { words, counts } of documents) {
    const halves = [new Map<number, number>(), new Map<number, number>()];
    words.forEach((word, at) => {
      for (let left = counts[at]; left > 0; left--) {
        const half = halves[random.index(2)];
        half.set(word, (half.get(word) ?? 0) + 1);
      }
    });
    const shares = inferTopics(bagOf(halves[0]), topics, SETTINGS.documentPrior);
    for (const [word, count] of halves[1]) {
      logLikelihood += count * Math.log(total(shares.map((share, topic) => share * topics[topic][word])));
      length += count;
    }
  }
  return Math.exp(-logLikelihood / length);
}

function compare({ name, wordCount, documents }: Corpus, passes: number[]): void {
  const training = documents.filter((_, index) => index % 5 > 0);
  const heldOut = documents.filter((_, index) => index % 5 === 0);
  const options = { ...SETTINGS, wordCount };
  const ours = fitOurs(training, options);
  const line = ({ seconds, topics }: Fit): object => ({
    'CPU s': rounded(seconds),
    'times ours': rounded(seconds / ours.seconds, 2),
    perplexity: rounded(perplexity(topics, heldOut), 4),
  });
  const sampled = fitPeer('tomotopy_lda.py', training, { ...options, passes });
  console.log(name);
  console.table({
    forage: line(ours),
    'scikit-learn': line(fitPeer('scikit_lda.py', training, options)[0]),
    ...Object.fromEntries(sampled.map((fit, index) => [`tomotopy, ${passes[index]} passes`, line(fit)])),
  });
}

// A sampler improves with every pass, so it is read at several: compare at the first that is as good as ours.
compare(simulatedCorpus(330, 1), [20, 40, 80, 160]);
compare(simulatedCorpus(1300, 2), [10, 20, 40]);
const dresden = dresdenCorpus();
if (dresden) compare(dresden, [40, 80, 160, 240, 320, 1000]);
