"""Aligns the sets in a JSON file with LingPy, and prints the rows and the processor time they took."""

import json
import logging
import sys
import time

from lingpy import Multiple

logging.disable(logging.CRITICAL)
with open(sys.argv[1], encoding="utf-8") as file:
    sets = json.load(file)

start = time.process_time()
alignments = []
for words in sets:
    alignment = Multiple(words)
    alignment.lib_align()
    alignment.iterate_clusters(0.5)
    alignment.iterate_orphans()
    alignment.iterate_similar_gap_sites()
    alignments.append(alignment.alm_matrix)
print(json.dumps({"seconds": time.process_time() - start, "alignments": alignments}))
