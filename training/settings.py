"""What the app asks for. The presets and defaults are in core/lm/training.ts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    kind: str
    layers: int
    width: int
    heads: int
    context: int
    vocabulary: int
    dropout: float
    rate: float
    batch: int
    steps: int
    seed: int
