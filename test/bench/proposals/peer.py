"""Runs LingPy on a word list in a JSON file, and prints its sets and the time they took."""

import json
import logging
import random
import sys
import time

from lingpy import LexStat
from lingpy.compare.partial import Partial

logging.disable(logging.CRITICAL)
random.seed(1)
with open(sys.argv[1], encoding="utf-8") as file:
    words = json.load(file)
rows = {0: ["doculect", "concept", "ipa", "tokens"]}
for number, (language, concept, sounds) in enumerate(words, 1):
    rows[number] = [language, concept, "".join(sounds), sounds]

if "--partial" in sys.argv:
    wordlist = Partial(rows)
    start = time.perf_counter()
    wordlist.get_partial_scorer(runs=1000)
    wordlist.partial_cluster(method="lexstat", threshold=0.55, cluster_method="infomap", ref="found")
else:
    wordlist = LexStat(rows)
    start = time.perf_counter()
    wordlist.get_scorer(runs=1000)
    wordlist.cluster(method="lexstat", threshold=0.55, cluster_method="infomap", ref="found")
seconds = time.perf_counter() - start
print(json.dumps({"seconds": seconds, "labels": [wordlist[number, "found"] for number in range(1, len(words) + 1)]}))
