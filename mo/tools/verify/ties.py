"""Rankings, such as TopK and NMS, in which two right runtimes may put near ties in another order."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import downstream, upstream, value_inputs
from mo.graph.wiring import Wiring
from mo.ops.suppression import Suppressing
from mo.tools.verify.divergence import names_of
from mo.tools.verify.results import magnitude

NEAR_TIES = "near ties are decided otherwise"

_RANKINGS = ("TopK", "NonMaxSuppression", "DetectionOutput", "Proposal", Suppressing)
_TIE = 1e-5
_MOST_MOVED_ROWS = 2000


def ranked_tensors(graph: Graph, known: Container[str]) -> list[str]:
    """The last floats with `known` names before each op that ranks: its scores and boxes."""

    def name(x: Tensor) -> str:
        is_shareable = is_float(x.dtype) and x.node.graph is graph
        return next((name for name in names_of(x) if name in known and is_shareable), "")

    def operands(node: Node) -> list[Tensor]:
        return [] if any(map(name, node.outputs)) else value_inputs(node)

    wiring = Wiring(graph)
    entering = [x for node in wiring.of_type(*_RANKINGS) for x in node.inputs if x and is_float(x.dtype)]
    return list(dict.fromkeys(filter(None, map(name, upstream(entering, operands, wiring)))))


def after_rankings(graph: Graph) -> set[str]:
    """The names of the tensors that depend on a ranking."""
    wiring = Wiring(graph)
    ranked = [x for node in wiring.of_type(*_RANKINGS) for x in node.outputs]
    later = (port.node.inputs[port.idx] for port in downstream(ranked, lambda port: True, wiring))
    return {name for x in (*ranked, *later) for name in names_of(x)}


def with_ties_in_order(got: Tensors, want: Tensors, names: Collection[str], tolerance: float) -> Tensors:
    """The tensors `names` of `got` with their rows in the order of `want`, if only rows of equal score have moved.

    Otherwise nothing. A row spans all the tensors, so its box, label and score must have moved together.
    """
    shapes = [want[name].shape for name in names]
    if not shapes or any(got[name].shape != want[name].shape or not want[name].size for name in names):
        return {}
    depth = next((axis for axis, sizes in enumerate(zip(*shapes, strict=False)) if len(set(sizes)) > 1), None)
    depth = depth if depth is not None else min(map(len, shapes)) - (len(shapes) == 1)
    count = int(np.prod(shapes[0][: max(depth, 0)]))
    ours, theirs = (_table((own[name] for name in names), count) for own in (got, want))
    scales = [magnitude(want[name]) * is_float(want[name].dtype) for name in names]
    slack = np.repeat(scales, [want[name].size // count for name in names])
    moved = np.flatnonzero((np.abs(ours - theirs) > tolerance * slack).any(1))
    if not 0 < len(moved) <= _MOST_MOVED_ROWS:
        return {}
    is_score = (theirs != np.round(theirs)).any(0) & (np.ptp(theirs, axis=0) > 0)
    if not (is_score & (np.abs(ours - theirs) <= _TIE * slack).all(0)).any():
        return {}
    order, spare = np.arange(count), list(moved)
    for row in moved:
        if not (matches := np.flatnonzero((np.abs(ours[spare] - theirs[row]) <= tolerance * slack).all(1))).size:
            return {}
        order[row] = spare.pop(matches[0])
    return {name: got[name].reshape(count, -1)[order].reshape(got[name].shape) for name in names}


def _table(values: Iterable[Array], rows: int) -> Array:
    return np.hstack([value.reshape(rows, -1).astype(float) for value in values])
