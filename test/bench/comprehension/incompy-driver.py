"""Runs incom.py in both directions: incompy-driver.py FOLDER_WITH_UTILS PAIRS.tsv COSTS.xlsx."""

import json
import sys
import time
import warnings

import pandas as pd

sys.path.insert(0, sys.argv[1])
import utils  # noqa: E402

warnings.simplefilter("ignore")
words = pd.read_csv(sys.argv[2], sep="\t")
costs = utils.read_cost_matrix(sys.argv[3])

start, cpu_start = time.perf_counter(), time.process_time()
results = {}
for foreign, native, table in (("BG", "RU", costs.T), ("RU", "BG", costs)):
    aligned = utils.levenshtein_distance(words, foreign, native, table)
    probabilities, bits = utils.character_surprisals(aligned, foreign, native)
    results[foreign] = (utils.word_adaptation_surprisal(aligned, bits, probabilities), bits, probabilities)
entropy = utils.full_conditional_entropy("RU", "BG", results["RU"][0], *results["BG"][1:])
utils.full_conditional_entropy("BG", "RU", results["BG"][0], *results["RU"][1:])
times = {"seconds": time.perf_counter() - start, "cpu": time.process_time() - cpu_start}

columns = results["BG"][0][["LD", "foreign alignment", "native alignment"]]
json.dump({**times, "entropy": entropy, "pairs": columns.values.tolist()}, sys.stdout)
