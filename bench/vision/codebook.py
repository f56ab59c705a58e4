"""Fits MiniBatchKMeans, without its final labelling, and scores its centers and ours on all points."""
import json, sys, time

import numpy as np
from sklearn.cluster import MiniBatchKMeans
from sklearn.metrics import pairwise_distances_argmin_min

points = np.fromfile(sys.argv[1], np.int8).reshape(-1, 128).astype(np.float32)
ours = np.fromfile(sys.argv[2], np.float32).reshape(-1, 128)


def inertia(centers):
    return float(np.mean(pairwise_distances_argmin_min(points, centers)[1].astype(np.float64) ** 2))


start, start_cpu = time.perf_counter(), time.process_time()
model = MiniBatchKMeans(1000, random_state=int(sys.argv[3]), compute_labels=False).fit(points)
spent = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - start_cpu}
print(json.dumps({**spent, "inertia": inertia(model.cluster_centers_), "ourInertia": inertia(ours)}))
