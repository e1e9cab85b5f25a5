"""A graph as a comparison sees it: layers in an order that only the structure decides, with constants as operands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mo.error import UnsupportedError
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import ir_name
from mo.ops.versions import older_version


@dataclass(eq=False)
class Layer:
    """`sources` has, for each input, the layer and output that feed it, or None where `constants` has its value."""

    node: Node
    sources: list[tuple[Layer, int] | None]
    constants: dict[int, Tensor]
    readers: list[tuple[Layer, int]] = field(default_factory=list)

    @property
    def type(self) -> str:
        return self.node["type"].lower()

    @property
    def attributes(self) -> dict[str, tuple[Any, ...]]:
        """The attributes as the IR would hold them, whether they were read as text or set as values."""
        node = self.node
        found = {key: tuple(_tokens(value)) for key, value in _ir_attributes(node).items()}
        info = node.meta.output_rt_info.get(0, ()) if node.type == "Parameter" else node.meta.tensor_rt_info
        layouts = tuple(entry.attrs.get("layout") for entry in info if entry.key == "layout")[-1:]
        # A node is of one of our classes only where its version means the same as theirs.
        version = node.definition.version if older_version(node.type, node.version) else node.version
        return {**found, "version": (version,), "layout": layouts}

    @property
    def shapes(self) -> tuple[Any, ...]:
        return tuple(x.shape and tuple(n if isinstance(n, int) else -1 for n in x.shape) for x in self.node.outputs)


def stored_constant(tensor: Tensor) -> Tensor | None:
    """The constant behind `tensor`, looking through the Convert that decompresses a weight."""
    node = tensor.node
    if node.type == "Convert" and not node.meta.foldable and node.inputs[0].dtype.name.endswith("float16"):
        node = node.inputs[0].node
    return node.output if node.type == "Const" else None


def layers_behind(ends: Sequence[Node]) -> dict[Node, Layer]:
    """The layers that `ends` need, each after its inputs."""
    layers: dict[Node, Layer] = {}
    pending = list(reversed(ends))
    while pending:
        node = pending[-1]
        inputs = [source for source in node.inputs if source is not None]
        constants = {idx: constant for idx, x in enumerate(inputs) if (constant := stored_constant(x))}
        if waiting := [x.node for idx, x in enumerate(inputs) if idx not in constants and x.node not in layers]:
            pending += reversed(waiting)
        elif pending.pop() not in layers:
            sources = [None if idx in constants else (layers[x.node], x.idx) for idx, x in enumerate(inputs)]
            layers[node] = layer = Layer(node, sources, constants or ({0: node.output} if node.type == "Const" else {}))
            for idx, source in enumerate(sources):
                if source:
                    source[0].readers.append((layer, idx))
    return layers


def _ir_attributes(node: Node) -> dict[str, Any]:
    try:
        return node.definition.ir_attributes(node)
    except UnsupportedError:  # an op that a pass has yet to replace
        return {key: value for key, value in node.attrs.items() if isinstance(value, int | float | str | np.ndarray)}


def _tokens(value: Any) -> Iterator[Any]:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, tuple | list):
        for element in value:
            yield from _tokens(element)
    elif isinstance(value, np.dtype | type):
        yield ir_name(np.dtype(value))
    elif isinstance(value, bool):
        yield str(value).lower()
    else:
        yield from (_number_or_text(part.strip()) for part in str(value).split(",") if part.strip())


def _number_or_text(text: str) -> Any:
    """The runtime holds a float attribute in 32 bits."""
    if text.lstrip("-").isdecimal():
        return int(text)
    try:
        with np.errstate(over="ignore"):
            return text if text == "nan" else float(str(np.float32(text)))
    except ValueError:
        return text
