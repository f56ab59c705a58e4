"""Fits scikit-learn's GaussianMixture for each K. Reads a JSON request and prints a JSON result."""

import json
import sys
import time

import numpy
import sklearn
from sklearn.mixture import GaussianMixture

request = json.load(sys.stdin)
points = numpy.array(request["points"])
started, cpu_started = time.perf_counter(), time.process_time()
fits = []
for count in request["componentCounts"]:
    mixture = GaussianMixture(count, covariance_type="full", reg_covar=request["varianceFloor"], random_state=0)
    fits.append({"componentCount": count, "bic": mixture.fit(points).bic(points)})

json.dump(
    {
        "version": sklearn.__version__,
        "seconds": time.perf_counter() - started,
        "cpuSeconds": time.process_time() - cpu_started,
        "best": min(fits, key=lambda fit: fit["bic"]),
    },
    sys.stdout,
)
