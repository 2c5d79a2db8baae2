"""Runs LingPy on a word list in a JSON file, and prints its sets and the processor time they took.

With --partial it finds the sets of morphemes as the LingRex workflow does (Wu et al. 2020), within concepts and across
them, and scores both with LingPy's own scorer.
"""

import json
import logging
import random
import sys
import time

from lingpy import Alignments, LexStat, basictypes
from lingpy.compare.partial import Partial
from lingpy.evaluate.acd import partial_bcubes

logging.disable(logging.CRITICAL)
random.seed(1)
with open(sys.argv[1], encoding="utf-8") as file:
    words = json.load(file)
rows = {0: ["doculect", "concept", "ipa", "tokens"]}
for number, word in enumerate(words, 1):
    rows[number] = [word["language"], word["concept"], "".join(word["sounds"]), word["sounds"]]
numbers = range(1, len(words) + 1)


def whole_words():
    wordlist = LexStat(rows)
    start = time.process_time()
    wordlist.get_scorer(runs=1000)
    wordlist.cluster(method="lexstat", threshold=0.55, cluster_method="infomap", ref="found")
    return {"seconds": time.process_time() - start, "labels": [wordlist[number, "found"] for number in numbers]}


def morphemes():
    from lingrex.colex import find_bad_internal_alignments, find_colexified_alignments

    wordlist = Partial(rows)
    start = time.process_time()
    wordlist.get_partial_scorer(runs=1000)
    wordlist.partial_cluster(method="lexstat", threshold=0.55, cluster_method="infomap", ref="cogids")
    result = {"seconds": time.process_time() - start, "labels": [list(wordlist[number, "cogids"]) for number in numbers]}
    aligned = Alignments(wordlist, ref="cogids")
    if "--across" in sys.argv:
        aligned.align()
        find_bad_internal_alignments(aligned)
        find_colexified_alignments(aligned, cognates="cogids", ref="crossids")
        result["secondsAcross"] = time.process_time() - start
        result["labelsAcross"] = [list(aligned[number, "crossids"]) for number in numbers]
    for name, labels in [("gold", [word["gold"] for word in words]), ("test", result["labels"])]:
        aligned.add_entries(name, dict(zip(numbers, labels)), basictypes.ints)
    result["f"] = partial_bcubes(aligned, "gold", "test", pprint=False)[2]
    return result


print(json.dumps(morphemes() if "--partial" in sys.argv else whole_words()))
