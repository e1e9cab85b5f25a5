"""The CPU plugin's NonMaxSuppression also drops a box whose overlap equals the threshold."""

from __future__ import annotations

import numpy as np

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("NonMaxSuppression")
def keep_overlaps_at_the_threshold(b: Builder, node: Node) -> list[Tensor] | None:
    """Raise the threshold to the next larger float."""
    if len(node.inputs) < 4 or node.inputs[3].dtype != F32:
        return None
    boxes, scores, most, threshold, *rest = node.inputs
    exact, floats = b.annotated(precise=True), np.finfo(F32)
    raised = exact.Add(threshold, exact.Multiply(threshold, floats.eps * np.float32(0.75)))
    return b.rebuild_all(node, boxes, scores, most, exact.Maximum(raised, floats.tiny), *rest)
