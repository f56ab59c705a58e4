"""Fits scikit-learn's LDA to the corpus on standard input, and prints its topics and the time it took."""

import json
import sys
import time

from scipy.sparse import csr_matrix
from sklearn.decomposition import LatentDirichletAllocation

task = json.load(sys.stdin)
counts = csr_matrix(
    (task["counts"], task["words"], task["offsets"]),
    shape=(len(task["offsets"]) - 1, task["wordCount"]),
    dtype=float,
)
model = LatentDirichletAllocation(
    n_components=task["topicCount"],
    doc_topic_prior=task["documentPrior"],
    topic_word_prior=task["wordPrior"],
    random_state=task["seed"],
)
start = time.process_time()
model.fit(counts)
seconds = time.process_time() - start
topics = model.components_ / model.components_.sum(axis=1, keepdims=True)
json.dump([{"seconds": seconds, "topics": topics.tolist()}], sys.stdout)
