"""Graphs and nodes as text, a node a line, with symbolic shapes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from mo.graph.dim import show
from mo.graph.rt_info import Element
from mo.graph.types import short_name

if TYPE_CHECKING:
    from mo.graph.graph import Graph
    from mo.graph.node import Node
    from mo.graph.port import Tensor

_MAX_SHOWN_ELEMENTS = 8


def listing(graph: Graph) -> Iterator[str]:
    """Small constants are shown where they are read, and bodies are indented under their nodes."""
    for node in graph.ordered():
        if node.type != "Const" or _literal(node.output) is None:
            yield line(node)
        for tag, body in (node.bodies or {}).items():
            yield f"  {tag}:"
            yield from (f"    {text}" for text in listing(body.graph))


def line(node: Node) -> str:
    """`name = Op(inputs, attribute=value) {annotation} -> f32[N,3]`. Whatever has its default is left out."""
    defaults = node.definition.attributes if node.type != "Parameter" else {}
    settings = {key: _text(node.attrs.get(key, default)) for key, default in defaults.items()}
    shown = {key: text for key, text in settings.items() if text != _text(defaults[key])} | node.attrs.get("data", {})
    operands = [*map(_operand, node.inputs), *(f"{key}={text}" for key, text in shown.items())]
    head = f"{node.name} = {node.type}({', '.join(operands)})"
    if annotations := node.meta.changes():
        notes = (key if value is True else f"{key}={_text(value)}" for key, value in annotations.items())
        head += f" {{{', '.join(notes)}}}"
    if node.state:
        return f"{head} -> not inferred yet"
    outputs = [x.signature if x.symbolic_value is None else f"{x.signature} = {show(x.elements)}" for x in node.outputs]
    return f"{head} -> {', '.join(outputs)}" if outputs else head


def _operand(source: Tensor | None) -> str:
    if source is None:
        return "-"
    if source.node.type == "Const" and (literal := _literal(source)):
        return literal
    return f"{source.node.name}:{source.idx}" if source.idx else source.node.name


def _literal(tensor: Tensor) -> str | None:
    constant = tensor.constant
    is_small = isinstance(constant, np.ndarray) and constant.size <= _MAX_SHOWN_ELEMENTS
    return _text(constant) if is_small else None


def _text(value: Any) -> str:
    if isinstance(value, Element):
        return value.key
    if isinstance(value, dict):
        return _text(list(value.values()))
    if isinstance(value, tuple | list) or (isinstance(value, np.ndarray) and value.ndim):
        return f"[{','.join(map(_text, value))}]"
    return short_name(value) if isinstance(value, np.dtype) else str(value)
