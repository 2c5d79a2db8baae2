"""A trained network as a folder that the app loads."""

import json
import warnings
from pathlib import Path

import torch
from torch import Tensor

from data import END, START
from networks import Network


@torch.no_grad()
def surprisals(network: Network, ids: Tensor) -> list[float]:
    """One sentence's surprisals, read the way the app reads it, for the app to check its own against."""
    context = network.settings.context
    state = network.blank_state(1)
    found: list[float] = []
    while (done := len(found)) < len(ids) - 1:
        if state or not done:
            start, end = done, min(done + context, len(ids) - 1)
        else:
            end = min(done + (context + 1) // 2, len(ids) - 1)
            start = end - context
        logits, *state = network(ids[None, start:end], *state)
        losses = torch.nn.functional.cross_entropy(logits[0], ids[start + 1 : end + 1], reduction="none")
        found += losses[done - start :].tolist()
    return found


def export(network: Network, folder: Path) -> None:
    settings = network.settings
    ids = torch.zeros(2, settings.context - 1, dtype=torch.long)
    # Tracing needs a memory that is not empty.
    with torch.no_grad():
        _, *state = network(ids[:, :1], *network.blank_state(2))
    tokens = {0: "batch", 1: "tokens"}
    inputs = {"input_ids": tokens} | {f"state_{name}": axes for name, axes in network.state_axes.items()}
    outputs = {"logits": tokens} | {
        f"next_{name}": {axis: size if size == "batch" else f"next_{size}" for axis, size in axes.items()}
        for name, axes in network.state_axes.items()
    }
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            (ids, *state),
            str(folder / "model.onnx"),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=inputs | outputs,
            opset_version=17,
            dynamo=False,
        )
    config = {
        "model_type": f"kinword-{settings.kind}",
        "n_positions": settings.context,
        "vocab_size": network.embedding.num_embeddings,
        "bos_token_id": START,
        "eos_token_id": END,
        "training": vars(settings),
    }
    (folder / "config.json").write_text(json.dumps(config, indent=2), encoding="utf-8")
