"""Samples tomotopy's LDA on the corpus on standard input. Prints its topics, and the time so far, after each of
the given numbers of passes."""

import json
import sys
import time

import numpy as np
import tomotopy

task = json.load(sys.stdin)
model = tomotopy.LDAModel(
    k=task["topicCount"], alpha=task["documentPrior"], eta=task["wordPrior"], seed=task["seed"]
)
# The priors stay as given, as they do in the others.
model.optim_interval = 0
for start, end in zip(task["offsets"], task["offsets"][1:]):
    model.add_doc([str(word) for word in np.repeat(task["words"][start:end], task["counts"][start:end])])

fits, seconds = [], 0
for passes in task["passes"]:
    start = time.process_time()
    model.train(passes - model.global_step, workers=1)
    seconds += time.process_time() - start
    # It leaves out the words that no document has. Those get the prior, as in the others.
    topics = np.full((model.k, task["wordCount"]), task["wordPrior"])
    for topic in range(model.k):
        topics[topic, list(map(int, model.used_vocabs))] = model.get_topic_word_dist(topic, normalize=False)
    fits.append({"seconds": seconds, "topics": (topics / topics.sum(axis=1, keepdims=True)).tolist()})
json.dump(fits, sys.stdout)
