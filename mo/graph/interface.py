"""A graph's inputs and outputs, as the IR declares them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mo.graph.dim import Dim, Expr, Symbol, hinted
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.spelling import Spelling
from mo.graph.types import DType, short_name
from mo.wording import columns, printable

_MAX_LISTED = 8
_MAX_NAME, _MAX_FORMULA = 50, 24


class Endpoint(NamedTuple):
    """An input or output of a model. `names` are all that the runtime finds it by.

    A size in `shape` is a number, or else text: a name, a formula, a range such as "1..512", or "?". The shape is None
    if the rank is unknown.
    """

    name: str
    dtype: DType
    shape: tuple[int | str, ...] | None
    names: tuple[str, ...]

    @property
    def signature(self) -> str:
        return f"{short_name(self.dtype)}[{'...' if self.shape is None else ','.join(map(str, self.shape))}]"

    def __repr__(self) -> str:
        return f"<{self.name!r} {self.signature}>"


def inputs_of(graph: Graph) -> list[Endpoint]:
    spelling = Spelling()
    return [_endpoint(node.name, node.output.names, node.output, node.shape, spelling) for node in graph.parameters]


def outputs_of(graph: Graph) -> list[Endpoint]:
    found, spelling = [], Spelling()
    for result in graph.results:
        result.check_inferred()
        (x,) = result.inputs
        names = result.get("output_names", [result.name, *x.names]) or x.names  # one made by hand has none yet
        found.append(_endpoint(result.name, names, x, x.shape, spelling))
    return found


def table(title: str, ends: Sequence[Endpoint]) -> list[str]:
    """A few lines, however many there are."""
    shown = ends if len(ends) <= _MAX_LISTED else ends[: _MAX_LISTED - 1]
    rows = columns([(_shortened(printable(end.name).replace("\n", " ")), printable(end.signature)) for end in shown])
    return [f"{title}:", *rows, *[f"  and {len(ends) - len(shown):,} more"] * (len(ends) > len(shown))]


def _shortened(name: str) -> str:
    return name if len(name) <= _MAX_NAME else f"...{name[3 - _MAX_NAME :]}"


def _endpoint(fallback: str, names: list[str], x: Tensor, shape: Iterable[Dim] | None, spelling: Spelling) -> Endpoint:
    x.node.check_inferred()
    sizes = None if shape is None else tuple(_size(size, spelling) for size in shape)
    return Endpoint((names or [fallback])[0], x.dtype, sizes, tuple(dict.fromkeys(names)))


def _size(size: Dim, spelling: Spelling) -> int | str:
    if not isinstance(size := hinted(size), Expr):
        return int(size) if size >= 0 else "?"
    if isinstance(size, Symbol) and not math.isinf(size.high):
        return f"{max(size.low, 0)}..{size.high}"
    text = str(spelling.size(size))
    return text if isinstance(size, Symbol) or (len(text) <= _MAX_FORMULA and "?" not in text) else "?"
