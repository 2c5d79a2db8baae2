"""The paper's pipeline, written plainly: pipeline.py LEXICON RO FR IT ES PT prints the 20 scores."""
import gzip
import json
import os
import statistics
import sys
import unicodedata
from collections import Counter, defaultdict
from functools import cache
from itertools import permutations

import snowballstemmer
import spacy
from rapidfuzz.distance import Levenshtein

NAMES = {"ro": "romanian", "fr": "french", "it": "italian", "es": "spanish", "pt": "portuguese"}
stemmers = {tag: snowballstemmer.stemmer(name) for tag, name in NAMES.items()}


def plain(word):
    return "".join(c for c in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(c))


def stem(tag, word):
    return plain(stemmers[tag].stemWord(word))


if os.environ.get("REMEMBER_STEMS"):
    stem = cache(stem)

with open(sys.argv[1], encoding="utf8") as file:
    rows = [dict(zip(NAMES, line.strip().split("\t"))) for line in file][1:]

counts, lines_with = {}, {}
for tag, path in zip(NAMES, sys.argv[2:]):
    with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf8") as file:
        lines = [line.strip().replace("`", "'").replace("ş", "ș").replace("ţ", "ț") for line in file]
    counts[tag], lines_with[tag] = Counter(), defaultdict(set)
    for number, doc in enumerate(spacy.blank(tag).pipe(lines)):
        for token in doc:
            if token.is_alpha and not token.is_stop:
                root = stem(tag, token.lower_)
                counts[tag][root] += 1
                lines_with[tag][root].add(number)

scores = []
for speaker, listener in permutations(NAMES, 2):
    pairs = {(row[speaker], row[listener]) for row in rows if "-" not in (row[speaker], row[listener])}
    rates = {}
    for a, b in pairs:
        first, second = lines_with[speaker][stem(speaker, a)], lines_with[listener][stem(listener, b)]
        if first and second:
            chance = len(second) / len(lines)
            rates[a, b] = max(0, (len(first & second) / len(first) - chance) / (1 - chance)), len(first)
    usual = statistics.mean(rate for rate, _ in rates.values())
    meanings = {pair: (n * rate + 2 * usual) / (n + 2) for pair, (rate, n) in rates.items()}
    median = statistics.median(meanings.values())
    best = defaultdict(float)
    for a, b in pairs:
        s, l = meanings.get((a, b), median), Levenshtein.normalized_similarity(plain(a), plain(b))
        value = 1 if s * l == 1 else s * l * (2 - s - l) / (1 - s * l)
        best[stem(speaker, a)] = max(best[stem(speaker, a)], value)
    score = sum(best[root] * n for root, n in counts[speaker].items()) / counts[speaker].total()
    scores.append({"speaker": speaker, "listener": listener, "score": score})
print(json.dumps(scores))
