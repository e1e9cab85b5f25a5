"""An equivalent for what follows a TopK, where the CPU plugin rejects it."""

from __future__ import annotations

from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.middle.matching import made_by
from mo.middle.passes import workaround
from mo.ops.builder import Builder


@workaround("Convert")
def compare_top_values_with_zero(b: Builder, node: Node) -> Tensor | None:
    """A Convert to booleans does not compile straight after a TopK."""
    (x,) = node.inputs
    return b.NotEqual(x, 0) if node.output.dtype == BOOL and made_by(x, "TopK") else None
