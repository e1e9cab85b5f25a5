"""Measures outputs more closely than by their largest magnitude, where the graph shows how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mo.graph.dim import hinted
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import downstream
from mo.graph.wiring import Wiring
from mo.tools.verify.results import Gap, magnitude, measure


class Meter:
    """`names` are those of the outputs of `translated`, in order. If preprocessing `rounds_inputs`, none is exact."""

    def __init__(self, translated: Graph, names: Sequence[str], rounds_inputs: bool) -> None:
        outputs = {name: node.inputs[0] for name, node in zip(names, translated.results, strict=False)}
        rounded = _after_floats(translated)
        self._exact = {name for name, x in outputs.items() if x not in rounded and not rounds_inputs}
        self._joints = {name: joint for name, x in outputs.items() if (joint := _joint(x))}

    def gap(self, name: str, got: Array | None, want: Array) -> Gap:
        whole = measure(name, got, want)
        if got is None or whole.mismatch or not whole.error:
            return whole
        if not is_float(want.dtype):
            count = np.count_nonzero(got != want)
            text = f"{count} of {want.size} elements differ, though no float leads to them"
            return replace(whole, error=1, mismatch=text) if name in self._exact else whole
        errors = (measure(name, x, y).absolute / max(magnitude(y), 1) for x, y in self._parts(name, got, want))
        return replace(whole, error=max([whole.error, *errors]))

    def _parts(self, name: str, got: Array, want: Array) -> Iterator[tuple[Array, Array]]:
        """Those of a Concat. Beside a detector's boxes, any error in its scores would be too small to see."""
        axis, sizes = self._joints.get(name, (0, []))
        if sizes and want.shape[axis : axis + 1] == (sum(sizes),):
            yield from zip(*(np.split(value, np.cumsum(sizes[:-1]), axis) for value in (got, want)), strict=True)


def _after_floats(graph: Graph) -> set[Tensor]:
    wiring = Wiring(graph)
    floats = [x for node in wiring.nodes for x in node.outputs if is_float(x.dtype)]
    return {*floats, *(port.node.inputs[port.idx] for port in downstream(floats, lambda port: True, wiring))}


def _joint(x: Tensor) -> tuple[int, list[int]] | None:
    """If `x` joins parts of fixed sizes: the axis, and those sizes."""
    if x.node.type == "Convert":
        return _joint(x.node.inputs[0])
    if x.node.type == "Transpose" and (order := x.node.inputs[1].ints) and (inner := _joint(x.node.inputs[0])):
        return list(order).index(inner[0]), inner[1]
    if x.node.type != "Concat" or not all(part.shape for part in x.node.inputs):
        return None
    axis = x.node.axis % x.rank
    sizes = [size for part in x.node.inputs if isinstance(size := hinted(part.dims[axis]), int)]
    return (axis, sizes) if len(sizes) == len(x.node.inputs) > 1 else None
