"""Word surprisal the usual way, a sentence at a time: python surprisal-peer.py MODEL_FOLDER TEXT_FILE"""

import json
import sys
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

tokenizer = AutoTokenizer.from_pretrained(sys.argv[1])
model = AutoModelForCausalLM.from_pretrained(sys.argv[1]).eval()
with open(sys.argv[2], encoding="utf-8") as file:
    sentences = file.read().splitlines()


def score(sentence):
    encoded = tokenizer(sentence, return_offsets_mapping=True, add_special_tokens=False)
    ids = torch.tensor([[model.config.bos_token_id, *encoded["input_ids"]]])
    with torch.inference_mode():
        nats = torch.nn.functional.cross_entropy(model(ids).logits[0, :-1], ids[0, 1:], reduction="none")
    words = [0.0] * len(sentence.split(" "))
    for (_, end), value in zip(encoded["offset_mapping"], nats.tolist()):
        words[sentence[:end].count(" ")] += value
    return words


score("Warming up.")
start = time.perf_counter()
words = [score(sentence) for sentence in sentences]
print(json.dumps({"seconds": time.perf_counter() - start, "words": words}))
