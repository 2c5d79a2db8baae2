"""Contextual similarities with sentence-transformers and scikit-learn, on occurrences that Kinword has sampled.

Usage: peer.py WORK.json once|each [SEED]
"each" encodes every word's sentences, as a plain script does; "once" encodes a sentence once for all its words.
"""

import json
import sys
import warnings

import numpy as np
from sentence_transformers import SentenceTransformer
from sklearn.cluster import AffinityPropagation
from sklearn.metrics.pairwise import cosine_similarity

warnings.simplefilter("ignore")
with open(sys.argv[1], encoding="utf8") as file:
    work = json.load(file)
seed = int(sys.argv[3]) if len(sys.argv) > 3 else 0
device = work.get("device", "cpu")
model = SentenceTransformer(work["model"], device=device)


def encode(sentences):
    vectors = model.encode(sentences, output_value="token_embeddings", batch_size=32 if device == "cpu" else 256)
    offsets = model.tokenizer(sentences, return_offsets_mapping=True)["offset_mapping"]
    return {sentence: (tokens.cpu().numpy(), spans) for sentence, tokens, spans in zip(sentences, vectors, offsets)}


def sentences_of(words):
    return list({sentence: None for word in words for sentence, _, _ in word})


def centres(word, encoded):
    points = []
    for sentence, start, end in word:
        tokens, spans = encoded[sentence]
        points.append(tokens[[i for i, (a, b) in enumerate(spans) if a < end and b > start]].mean(0))
    points = np.array(points)
    labels = AffinityPropagation(damping=0.9, random_state=seed).fit(points).labels_
    return np.array([points[labels == label].mean(0) for label in set(labels)])


shared = encode(sentences_of(work["words"])) if sys.argv[2] == "once" else None
senses = [centres(word, shared or encode(sentences_of([word]))) for word in work["words"]]
print(json.dumps([float(cosine_similarity(senses[a], senses[b]).mean()) for a, b in work["pairs"]]))
