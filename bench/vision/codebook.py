"""Fits the peers, without their final labelling, and scores their centers and ours on all points."""
import json, sys, time

import faiss
import numpy as np
from sklearn.cluster import MiniBatchKMeans

points = np.fromfile(sys.argv[1], np.int8).reshape(-1, 128).astype(np.float32)
ours = np.fromfile(sys.argv[2], np.float32).reshape(-1, 128)
seed = int(sys.argv[3])


def inertia(centers):
    return float(faiss.knn(points, centers, 1)[0].mean(dtype=np.float64))


def measure(name, fit):
    start, start_cpu = time.perf_counter(), time.process_time()
    centers = fit()
    spent = {"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - start_cpu}
    return {"name": name, **spent, "inertia": inertia(centers)}


def fit_scikit():
    return MiniBatchKMeans(len(ours), random_state=seed, compute_labels=False).fit(points).cluster_centers_


def fit_faiss(points_per_center, iterations):
    model = faiss.Kmeans(128, len(ours), niter=iterations, max_points_per_centroid=points_per_center, seed=seed)
    model.train(points)
    return model.centroids


def quickest_faiss(target):
    """The least effort, in points assigned, at which faiss is as good as the target. Its default is 25 iterations on all."""
    efforts = [(size, iterations) for size in (64, 80, 100, 128) for iterations in range(4, 26) if size * iterations >= 480]
    for size, iterations in sorted(efforts, key=lambda effort: effort[0] * effort[1]):
        fit = measure(f"faiss, {iterations} times {size} points a word", lambda: fit_faiss(size, iterations))
        if fit["inertia"] <= target:
            break
    return fit


our_inertia = inertia(ours)
peers = [quickest_faiss(our_inertia), measure("scikit-learn", fit_scikit)]
print(json.dumps({"ourInertia": our_inertia, "peers": peers}))
