"""The subword vocabulary, and sentences as batches."""

import json
from array import array
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
from torch import Tensor

START, END = 0, 1
PADDING = -100
# A letter that training never saw is spelled in bytes, so foreign text still has a true probability.
RESERVED = ["<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]


def learn_vocabulary(text: Path, size: int) -> Tokenizer:
    """Byte-pair encoding in the manner of SentencePiece: a space opens a piece, and punctuation stands apart."""
    tokenizer = Tokenizer(models.BPE(byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([pre_tokenizers.Metaspace(), pre_tokenizers.Punctuation()])
    trainer = trainers.BpeTrainer(vocab_size=size, min_frequency=2, special_tokens=RESERVED, show_progress=False)
    with text.open(encoding="utf-8") as lines:
        tokenizer.train_from_iterator((line.rstrip("\n") for line in lines), trainer)
    # Without its added tokens, "<s>" in a sentence is ordinary text.
    return Tokenizer.from_str(json.dumps({**json.loads(tokenizer.to_str()), "added_tokens": []}))


class Sentences:
    """A text's sentences, each between a start and an end token, in one flat array."""

    def __init__(self, text: Path, tokenizer: Tokenizer) -> None:
        ids, bounds = array("i"), array("q", [0])
        with text.open(encoding="utf-8") as lines:
            while chunk := [line.rstrip("\n") for line in islice(lines, 10_000)]:
                for encoding in tokenizer.encode_batch(chunk):
                    ids.extend([START, *encoding.ids, END])
                    bounds.append(len(ids))
        self.ids = torch.frombuffer(ids, dtype=torch.int32)
        self.bounds = torch.frombuffer(bounds, dtype=torch.int64)

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, index: int) -> Tensor:
        return self.ids[int(self.bounds[index]) : int(self.bounds[index + 1])].long()

    def groups(self, indices: Tensor, tokens: int, seed: int) -> list[list[int]]:
        """Sentences of like length in groups of about this many tokens, in random order."""
        random = torch.Generator().manual_seed(seed)
        indices = indices[torch.randperm(len(indices), generator=random)]
        lengths, order = self.bounds.diff()[indices].sort(stable=True)
        groups: list[list[int]] = [[]]
        for index, length in zip(indices[order].tolist(), lengths.tolist(), strict=True):
            if groups[-1] and (len(groups[-1]) + 1) * length > tokens:
                groups.append([])
            groups[-1].append(index)
        return [groups[i] for i in torch.randperm(len(groups), generator=random).tolist()]

    def batch(self, group: list[int]) -> Tensor:
        return torch.nn.utils.rnn.pad_sequence([self[i] for i in group], batch_first=True, padding_value=PADDING)

    def epochs(self, indices: Tensor, tokens: int, seed: int) -> Iterator[list[int]]:
        while True:
            seed += 1
            yield from self.groups(indices, tokens, seed)


def unigram_perplexity(training: Sentences, held_out: Sentences, size: int) -> float:
    """The baseline that any model must beat: the same pieces by their frequency alone, with add-one smoothing."""
    counts = torch.bincount(training.ids, minlength=size).double() + 1
    counts[START] = 0
    predicted = held_out.ids[held_out.ids != START].long()
    return float((-(counts[predicted] / counts.sum()).log().mean()).exp())
