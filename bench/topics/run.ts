// Forage's LDA beside scikit-learn's: PYTHON=python3 npx tsx bench/topics/run.ts
import { type Bag, bagOf, fitLda, inferTopics, type LdaOptions, smoothed, total } from '@forage/learn/lda';
import { Random } from '@forage/random';
import { cpuSecondsSoFar } from '../support/measure.ts';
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

function fitPeer(documents: Bag[], options: LdaOptions): Fit {
  const offsets = [0];
  for (const { words } of documents) offsets.push(offsets.at(-1)! + words.length);
  const column = (name: keyof Bag): number[] => documents.flatMap((bag) => [...bag[name]]);
  const output = runPython(new URL('scikit_lda.py', import.meta.url), [], {
    input: JSON.stringify({ ...options, offsets, words: column('words'), counts: column('counts') }),
    env: ONE_THREAD,
  });
  const { seconds, topics } = JSON.parse(output) as { seconds: number; topics: number[][] };
  return { seconds, topics: topics.map((topic) => Float64Array.from(topic)) };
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

function compare({ name, wordCount, documents }: Corpus): object {
  const training = documents.filter((_, index) => index % 5 > 0);
  const heldOut = documents.filter((_, index) => index % 5 === 0);
  const [ours, peer] = [fitOurs, fitPeer].map((fit) => fit(training, { ...SETTINGS, wordCount }));
  return {
    corpus: name,
    'CPU s': ours.seconds.toFixed(3),
    'peer CPU s': peer.seconds.toFixed(3),
    'times as fast': (peer.seconds / ours.seconds).toFixed(1),
    perplexity: perplexity(ours.topics, heldOut).toFixed(1),
    'peer perplexity': perplexity(peer.topics, heldOut).toFixed(1),
  };
}

const dresden = dresdenCorpus();
console.table(
  [simulatedCorpus(330, 1), simulatedCorpus(1300, 2), ...(dresden ? [dresden] : [])].map(compare),
);
