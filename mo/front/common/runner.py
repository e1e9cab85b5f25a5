"""What a runtime offers to `--verify`. Each front end has one as its oracle."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping, Sequence
from contextvars import ContextVar
from typing import Protocol, TypeAlias

from mo.error import Error
from mo.graph.types import Array

Tensors: TypeAlias = "dict[str, Array]"
# The new inputs of the records that a cut at a port changes, by each one's first output.
Rewired: TypeAlias = Mapping[str, list[str]]

# Who is told what is about to run, so that a crash can be blamed on it.
ACTIVITY: ContextVar[Callable[[str], None]] = ContextVar("activity", default=lambda activity: None)

_MAX_COMPLAINT = 300


class Runner(Protocol):
    """Runs a model. `tensors` are the names that it can compute; `title` names the runtime."""

    title: str

    @property
    def tensors(self) -> Container[str]: ...

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Compute `wanted`. The feed may stand in for any tensor, not only for inputs."""


class CannotLoadError(Error):
    """A runtime refuses a model, so that no other inputs would help."""

    def __init__(self, title: str, cause: Exception) -> None:
        super().__init__(f"{title} cannot load the original, so the IR is not verified: {complaint(cause)}")


def complaint(error: Exception) -> str:
    """A runtime's message on one short line, without its C++ locations."""
    text = re.sub(r"Exception from \S+|Check '.*?' failed at \S+|\S+\.(cc|cpp|h):\d+", "", str(error))
    text = " ".join(text.split())
    if not text or isinstance(error, LookupError):  # whose message is only a key
        text = f"{type(error).__name__} {text}".strip()
    return text if len(text) <= _MAX_COMPLAINT else f"{text[: _MAX_COMPLAINT // 2]} ... {text[-_MAX_COMPLAINT // 2 :]}"
