"""The older versions of our ops, and when each means the same. The IR's writer and its reader share this table.

Gather, ShapeOf, Range, Broadcast, Softmax and Gelu have older versions too, and are left out: every release that we
write for reads ours, and an older one can cost a fusion. With Gather-7 the runtime expands an f16 table to f32.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mo.graph.node import Node
from mo.graph.port import Tensor


class Version(NamedTuple):
    """One version of an op.

    lacks    the attributes of ours that it does not have, each with the value that it implies
    suits    whatever else must hold of a node for this version to mean the same
    outputs  how many outputs it has, if that is fewer than ours
    """

    opset: str
    lacks: Mapping[str, Any] = {}
    suits: Callable[[Node], bool] = lambda node: True
    outputs: int | None = None

    def can_express(self, node: Node) -> bool:
        if self.outputs and any(tensor.readers for tensor in node.outputs[self.outputs :]):
            return False
        return all(_has_value(node, name, implied) for name, implied in self.lacks.items()) and self.suits(node)

    def implied_attributes(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The attributes that it lacks, for a layer with the `given` ones."""
        ones = (1,) * len(given.get("kernel", ()))
        return {name: ones if value is _ONES else value for name, value in self.lacks.items() if value is not _ANY}


_ONES, _ANY = object(), object()


def _has_value(node: Node, name: str, implied: Any) -> bool:
    if implied is _ONES:
        return all(step == 1 for step in node[name])
    return implied is _ANY or bool(node[name] == implied)


def _rounds_plainly(node: Node) -> bool:
    return bool(node.rounding_type != "ceil_torch")


def _never_negative(*operands: Tensor) -> bool:
    return all(x.constant is not None and x.value.min(initial=0) >= 0 for x in operands)  # type: ignore[union-attr]


# By op, the oldest first.
OLDER_VERSIONS: dict[str, tuple[Version, ...]] = {
    "AvgPool": (Version("opset1", {"dilations": _ONES}, _rounds_plainly), Version("opset14", {"dilations": _ONES})),
    "MaxPool": (
        Version("opset1", {"dilations": _ONES, "index_element_type": _ANY, "axis": _ANY}, _rounds_plainly, outputs=1),
        Version("opset8", suits=_rounds_plainly),
    ),
    "ScatterNDUpdate": (Version("opset4", {"reduction": "none"}),),
    "ScatterElementsUpdate": (
        Version("opset3", {"reduction": "none", "use_init_val": _ANY}, lambda node: _never_negative(node.inputs[1])),
    ),
    "GatherND": (Version("opset5", suits=lambda node: node.batch_dims <= 1 and _never_negative(node.inputs[1])),),
    "Pad": (Version("opset1", suits=lambda node: _never_negative(*node.inputs[1:3])),),
    "TopK": (Version("opset3", {"stable": False}),),
    "NonMaxSuppression": (Version("opset5", suits=lambda node: len(node.inputs) < 6),),  # soft suppression differs
    "ROIAlign": (Version("opset3", {"aligned_mode": "asymmetric"}),),
    "DeformableConvolution": (
        Version("opset1", {"bilinear_interpolation_pad": False}, lambda node: len(node.inputs) < 4),
    ),
}


def older_version(op: str, opset: str) -> Version | None:
    """The entry for this version of one of our ops, if the table has one."""
    return next((version for version in OLDER_VERSIONS.get(op, ()) if version.opset == opset), None)


def version_to_write(node: Node) -> Version:
    """The version that the node states, if that can still express it, or else the oldest that can."""
    stated, own = node.attrs.get("version"), node.definition.version
    if not node.definition.is_built_in or node.type not in OLDER_VERSIONS:
        return Version(stated or own)
    if stated and not older_version(node.type, stated):
        return Version(stated)
    candidates = sorted(OLDER_VERSIONS[node.type], key=lambda version: version.opset != stated)
    return next((version for version in candidates if version.can_express(node)), Version(own))
