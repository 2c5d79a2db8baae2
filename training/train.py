"""Trains one language model. The app starts it as: python train.py FOLDER SETTINGS

FOLDER holds train.txt and held-out.txt, a sentence a line, and receives the checkpoint and the model's files.
SETTINGS is JSON. Each line of output is a JSON event. When its input closes, it saves a checkpoint and stops.
"""

import copy
import json
import math
import os
import sys
import threading
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor

from data import PADDING, Sentences, learn_vocabulary, unigram_perplexity
from export import export, surprisals
from networks import NETWORKS, Network
from settings import Settings

WARM_UP_STEPS = 50
# Training ends after this many validations without a new best.
PATIENCE = 5
CHECKPOINT_SECONDS = 60


def report(**event: object) -> None:
    print(json.dumps(event), flush=True)


def losses(network: Network, batch: Tensor) -> Iterator[Tensor]:
    """The summed loss of each segment of a batch. The state crosses segments; gradients do not."""
    batch = batch.to(network.bias.device)
    context = network.settings.context
    state = network.blank_state(len(batch))
    for start in range(0, batch.size(1) - 1, context):
        part = batch[:, start : start + context + 1]
        logits, *state = network(part[:, :-1].clamp(min=0), *(tensor.detach() for tensor in state))
        yield torch.nn.functional.cross_entropy(logits.flatten(0, 1), part[:, 1:].flatten(), reduction="sum")


def predicted(batch: Tensor) -> int:
    return int((batch[:, 1:] != PADDING).sum())


class Run:
    """A network with everything that a checkpoint must hold to continue its training."""

    def __init__(self, settings: Settings, text: Sentences, vocabulary: int, checkpoint: Path) -> None:
        self.settings, self.text, self.checkpoint = settings, text, checkpoint
        torch.manual_seed(settings.seed)
        order = torch.randperm(len(text))
        # The best weights are chosen on these, which leaves the held-out text untouched until the end.
        aside = min(1000, max(1, len(text) // 25))
        self.validation = [text.batch(group) for group in text.groups(order[:aside], settings.batch, 0)]
        self.training = order[aside:]
        self.network = NETWORKS[settings.kind](settings, vocabulary)
        # Starting from the pieces' frequencies saves the first few hundred steps.
        self.network.bias.data = (torch.bincount(text.ids, minlength=vocabulary) + 1).log()
        self.network.to("cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu")
        self.optimiser = torch.optim.Adam(self.network.parameters(), lr=settings.rate)
        self.best = copy.deepcopy(self.network.state_dict())
        self.step = 0
        self.curve: list[dict[str, float]] = []
        if checkpoint.exists():
            saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
            self.network.load_state_dict(saved["network"])
            self.optimiser.load_state_dict(saved["optimiser"])
            torch.set_rng_state(saved["random"])
            self.best, self.step, self.curve = saved["best"], saved["step"], saved["curve"]

    def save(self) -> None:
        partial = self.checkpoint.with_suffix(f".{os.getpid()}")
        states = {"network": self.network.state_dict(), "optimiser": self.optimiser.state_dict(), "best": self.best}
        torch.save({**states, "random": torch.get_rng_state(), "step": self.step, "curve": self.curve}, partial)
        partial.replace(self.checkpoint)

    def learn(self, batch: Tensor) -> float:
        self.step += 1
        self.network.train()
        self.optimiser.param_groups[0]["lr"] = self.settings.rate * min(1, self.step / WARM_UP_STEPS)
        self.optimiser.zero_grad()
        total, count = 0.0, predicted(batch)
        for loss in losses(self.network, batch):
            torch.autograd.backward(loss / count)
            total += loss.item()
        if not math.isfinite(total):
            sys.exit("The loss is no longer a number. Choose a lower learning rate.")
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1)
        self.optimiser.step()
        return total / count

    @torch.no_grad()
    def validate(self, loss: float) -> None:
        self.network.eval()
        total = sum(float(part) for batch in self.validation for part in losses(self.network, batch))
        validation = total / sum(map(predicted, self.validation))
        if all(validation < point["validation"] for point in self.curve):
            self.best = copy.deepcopy(self.network.state_dict())
        self.curve.append({"step": self.step, "training": loss, "validation": validation})

    def stalled(self) -> bool:
        scores = [point["validation"] for point in self.curve]
        return len(scores) > PATIENCE and min(scores[-PATIENCE:]) >= min(scores[:-PATIENCE])

    def train(self, stop: threading.Event) -> None:
        steps = self.settings.steps
        interval = min(500, max(10, steps // 40))
        groups = islice(self.text.epochs(self.training, self.settings.batch, self.settings.seed), self.step, None)
        recent: list[float] = []
        saved = time.monotonic()
        try:
            report(step=self.step, curve=self.curve)
            while self.step < steps and not self.stalled() and not stop.is_set():
                recent.append(self.learn(self.text.batch(next(groups))))
                if self.step % interval and self.step < steps:
                    report(step=self.step)
                else:
                    self.validate(sum(recent) / len(recent))
                    recent.clear()
                    report(step=self.step, curve=self.curve)
                if time.monotonic() - saved > CHECKPOINT_SECONDS:
                    self.save()
                    saved = time.monotonic()
        except BrokenPipeError:
            stop.set()
        self.save()


def main(folder: Path, settings: Settings) -> None:
    stop = threading.Event()

    def watch_app() -> None:
        os.read(0, 1)
        stop.set()

    threading.Thread(target=watch_app, daemon=True).start()
    vocabulary, checkpoint = folder / "tokenizer.json", folder / "checkpoint.pt"
    if not checkpoint.exists():
        learn_vocabulary(folder / "train.txt", settings.vocabulary).save(str(vocabulary))
    tokenizer = Tokenizer.from_file(str(vocabulary))
    text, held_out = (Sentences(folder / name, tokenizer) for name in ("train.txt", "held-out.txt"))
    run = Run(settings, text, tokenizer.get_vocab_size(), checkpoint)
    run.train(stop)
    if stop.is_set():
        return
    run.network.load_state_dict(run.best)
    network = run.network.cpu().eval()
    export(network, folder)
    report(
        unigram=unigram_perplexity(text, held_out, tokenizer.get_vocab_size()),
        reference=[surprisals(network, held_out[i]) for i in range(min(50, len(held_out)))],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Settings(**json.loads(sys.argv[2])))
