"""The three architectures. Each maps token IDs and a state to logits and the next state."""

from typing import ClassVar

import torch
from torch import Tensor, nn

from settings import Settings


class Network(nn.Module):
    """Input and output embeddings are tied (Press & Wolf 2017)."""

    # For each part of the state, the names of its free dimensions.
    state_axes: ClassVar[dict[str, dict[int, str]]] = {}

    def __init__(self, settings: Settings, vocabulary: int) -> None:
        super().__init__()
        self.settings = settings
        self.embedding = nn.Embedding(vocabulary, settings.width)
        nn.init.normal_(self.embedding.weight, std=settings.width**-0.5)
        self.bias = nn.Parameter(torch.zeros(vocabulary))
        self.dropout = nn.Dropout(settings.dropout)

    def blank_state(self, batch: int) -> list[Tensor]:
        return []

    def body(self, x: Tensor, state: tuple[Tensor, ...]) -> tuple[Tensor, list[Tensor]]:
        raise NotImplementedError

    def forward(self, ids: Tensor, *state: Tensor) -> tuple[Tensor, ...]:
        hidden, following = self.body(self.dropout(self.embedding(ids)), state)
        return nn.functional.linear(self.dropout(hidden), self.embedding.weight, self.bias), *following


class Lstm(Network):
    state_axes: ClassVar[dict[str, dict[int, str]]] = {"hidden": {1: "batch"}, "cell": {1: "batch"}}

    def __init__(self, settings: Settings, vocabulary: int) -> None:
        super().__init__(settings, vocabulary)
        between = settings.dropout if settings.layers > 1 else 0
        self.lstm = nn.LSTM(settings.width, settings.width, settings.layers, batch_first=True, dropout=between)
        self.norm = nn.LayerNorm(settings.width)

    def blank_state(self, batch: int) -> list[Tensor]:
        return [self.bias.new_zeros(self.settings.layers, batch, self.settings.width) for _ in self.state_axes]

    def body(self, x: Tensor, state: tuple[Tensor, ...]) -> tuple[Tensor, list[Tensor]]:
        hidden, following = self.lstm(x * self.settings.width**0.5, state)
        return self.norm(hidden), list(following)


class Block(nn.Module):
    """Attention and a feed-forward layer, each after a normalisation."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        width = settings.width
        self.heads, self.head_width = settings.heads, width // settings.heads
        self.norm = nn.LayerNorm(width)
        self.query, self.key, self.value, self.mix = (nn.Linear(width, width) for _ in range(4))
        self.feed = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)
        )
        self.dropout = nn.Dropout(settings.dropout)

    def split(self, x: Tensor) -> Tensor:
        return x.reshape(x.size(0), x.size(1), self.heads, self.head_width).transpose(1, 2)

    def scores(self, query: Tensor, key: Tensor, distance: Tensor) -> Tensor:
        return query @ key.transpose(2, 3)

    def forward(self, x: Tensor, visible: Tensor) -> Tensor:
        """`visible` is `x` with whatever is remembered before it."""
        places = torch.arange(visible.size(1), device=x.device)
        own = visible.size(1) - x.size(1)
        distance = places[own:, None] - places[None, :]
        normed = self.norm(visible)
        scores = self.scores(self.split(self.query(normed[:, own:])), self.split(self.key(normed)), distance)
        weights = (scores * self.head_width**-0.5).masked_fill(distance < 0, -1e30).softmax(-1)
        x = x + self.dropout(self.mix((weights @ self.split(self.value(normed))).transpose(1, 2).flatten(2)))
        result: Tensor = x + self.dropout(self.feed(x))
        return result


class RelativeBlock(Block):
    """Attention by content and by distance (Dai et al. 2019, section 3.3)."""

    sinusoids: Tensor

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        half = (settings.width + 1) // 2
        angles = torch.outer(torch.arange(2 * settings.context), 10_000 ** (-torch.arange(half) / half))
        self.register_buffer("sinusoids", torch.cat([angles.sin(), angles.cos()], 1)[None], persistent=False)
        self.position = nn.Linear(2 * half, settings.width, bias=False)
        self.content_bias = nn.Parameter(torch.zeros(self.heads, 1, self.head_width))
        self.position_bias = nn.Parameter(torch.zeros(self.heads, 1, self.head_width))

    def scores(self, query: Tensor, key: Tensor, distance: Tensor) -> Tensor:
        by_content = (query + self.content_bias) @ key.transpose(2, 3)
        by_distance = (query + self.position_bias) @ self.split(self.position(self.sinusoids)).transpose(2, 3)
        return by_content + by_distance.gather(3, distance.clamp(min=0).expand_as(by_content))


class Transformer(Network):
    """A decoder with learned positions."""

    def __init__(self, settings: Settings, vocabulary: int) -> None:
        super().__init__(settings, vocabulary)
        self.positions = nn.Parameter(0.02 * torch.randn(settings.context, settings.width))
        self.blocks = nn.ModuleList(Block(settings) for _ in range(settings.layers))
        self.norm = nn.LayerNorm(settings.width)

    def body(self, x: Tensor, state: tuple[Tensor, ...]) -> tuple[Tensor, list[Tensor]]:
        x = x + self.positions[: x.size(1)]
        for block in self.blocks:
            x = block(x, x)
        return self.norm(x), []


class TransformerXl(Network):
    """Each layer remembers its inputs for one context's length."""

    state_axes: ClassVar[dict[str, dict[int, str]]] = {"memory": {1: "batch", 2: "remembered"}}

    def __init__(self, settings: Settings, vocabulary: int) -> None:
        super().__init__(settings, vocabulary)
        self.blocks = nn.ModuleList(RelativeBlock(settings) for _ in range(settings.layers))
        self.norm = nn.LayerNorm(settings.width)

    def blank_state(self, batch: int) -> list[Tensor]:
        return [self.bias.new_zeros(self.settings.layers, batch, 0, self.settings.width)]

    def body(self, x: Tensor, state: tuple[Tensor, ...]) -> tuple[Tensor, list[Tensor]]:
        memory = []
        for layer, block in enumerate(self.blocks):
            visible = torch.cat([state[0][layer], x], 1)
            memory.append(visible[:, -self.settings.context :])
            x = block(x, visible)
        return self.norm(x), [torch.stack(memory)]


NETWORKS: dict[str, type[Network]] = {"lstm": Lstm, "transformer": Transformer, "transformer-xl": TransformerXl}
