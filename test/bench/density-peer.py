"""Times scikit-learn's random forest on the rows in a JSON file, and scores it on the held-out ones."""
import json
import sys
import time

import numpy
from sklearn.ensemble import RandomForestRegressor

with open(sys.argv[1], encoding="utf8") as file:
    rows, targets, held, held_targets = (numpy.array(part, dtype="float32") for part in json.load(file))
start = time.perf_counter()
forest = RandomForestRegressor(100, min_samples_leaf=10, max_features=1 / 3, max_samples=10_000, random_state=1)
forest.fit(rows, targets)
print(json.dumps({"seconds": time.perf_counter() - start, "r2": forest.score(held, held_targets)}))
