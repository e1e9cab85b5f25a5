"""The few lines that describe a finished IR."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path

from mo.graph.dim import Dim, Shape, Symbol
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import short_name

_MAX_LISTED = 6
_MAX_SIZE_TEXT = 24


def summary(graph: Graph, layers: int, xml_path: Path) -> str:
    inputs = [_describe(node.output.label, node.output, node.shape) for node in graph.parameters]
    outputs = [
        _describe((node.output_names or [node.name])[0], node.inputs[0], node.inputs[0].shape) for node in graph.results
    ]
    size = sum(path.stat().st_size for path in (xml_path, xml_path.with_suffix(".bin")))
    amount = f"{size / 1e6:,.1f} MB" if size >= 1e5 else f"{size / 1e3:.1f} kB"
    return "\n".join(
        [*_rows("inputs", inputs), *_rows("outputs", outputs), f"layers   {layers:,}", f"size     {amount}"]
    )


def _rows(title: str, entries: Sequence[str]) -> list[str]:
    if len(entries) > _MAX_LISTED + 1:
        entries = [*entries[:_MAX_LISTED], f"and {len(entries) - _MAX_LISTED} more"]
    return [f"{'' if at else title:9}{entry}" for at, entry in enumerate(entries or ["none"])]


def _describe(name: str, tensor: Tensor, shape: Shape | None) -> str:
    text = f"{name}  {short_name(tensor.dtype)}[{'...' if shape is None else ','.join(map(_size, shape))}]"
    return text if text.isprintable() else ascii(text)


def _size(size: Dim) -> str:
    if isinstance(size, Symbol) and not math.isinf(size.high):
        return f"{max(size.low, 0)}..{size.high}"
    text = str(size)
    return text if len(text) <= _MAX_SIZE_TEXT and "?" not in text and "(" not in text else "?"
