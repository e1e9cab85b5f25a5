"""What `--stateful` has found and done: for its own passes, the summary and `--verify`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mo.error import Error, UnsupportedError
from mo.graph.dim import Dim, Shape

BEAMS, POSITIONS = "beam_idx", "position_ids"


class StateError(UnsupportedError):
    """The model converts, but its caches cannot become state."""


class NoCacheError(Error):
    """The model has no key/value cache to keep."""


class Pair(NamedTuple):
    """An input of the original, and the output that is fed back to it.

    shape       that of the input, in the sizes of the IR's inputs
    is_settled  only the first step computes it, as it does the keys of cross-attention
    """

    input: str
    output: str
    shape: Shape
    is_settled: bool = False


class Step(NamedTuple):
    """The sizes of one step of a decoder: its rows, its new tokens, and the tokens before those."""

    batch: Dim
    new: Dim
    past: Dim


@dataclass
class States:
    """A model's state. `step` is None where it is no decoder's cache, but pairs that the user has named.

    tokens, mask   the inputs that hold the new tokens, and that tell padding from tokens
    switch         the original's input that chooses a branch, and its value in the first step
    takes_padding  False if the original cannot run a batch that is padded on the left, as the IR can
    fused          how many attention layers have the form that the runtime fuses with its cache
    unfused        the others, by name, with the reason
    pending        what the first pass leaves for the second
    """

    pairs: list[Pair] = field(default_factory=list)
    step: Step | None = None
    tokens: str = ""
    mask: str = ""
    switch: tuple[str, bool] | None = None
    takes_padding: bool = True
    fused: int = 0
    unfused: dict[str, str] = field(default_factory=dict)
    pending: Any = None
