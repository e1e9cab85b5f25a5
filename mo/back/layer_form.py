"""Says how a node is spelled as a layer, so that the oldest possible release of the runtime reads it."""

from __future__ import annotations

import math
import sys
from typing import Any, NamedTuple

import numpy as np

from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import STRING, bits, is_float
from mo.ops.versions import version_to_write


class LayerForm(NamedTuple):
    type: str
    version: str
    attributes: dict[str, Any]
    outputs: list[Tensor]


def layer_form(node: Node) -> LayerForm:
    if node.type == "Identity" and "version" not in node.attrs and (copy := _as_copy(node)):
        return copy
    version = version_to_write(node)
    attributes = node.definition.ir_attributes(node)
    kept = {name: _finite(value) for name, value in attributes.items() if name not in version.lacks}
    return LayerForm(node["type"], version.opset, kept, node.outputs[: version.outputs])


def can_be_marked(node: Node) -> bool:
    """Whether the layer may carry the `precise` mark. OpenVINO 2024.6 cannot compile a Range of integers that does."""
    return node.type != "Range" or is_float(node.output.dtype)


def _as_copy(identity: Node) -> LayerForm | None:
    """An op of opset1 that changes nothing. The CPU plugin drops an idle Convert, so that is only the second choice."""
    x = identity.output
    if x.shape and bits(x.dtype) >= 8:
        return LayerForm("Concat", "opset1", {"axis": 0}, [x])
    return LayerForm("Convert", "opset1", {"destination_type": x.dtype}, [x]) if x.dtype != STRING else None


def _finite(value: Any) -> Any:
    """Releases up to 2026.1 read `inf` as 0. The largest f64 becomes infinite again when they narrow it to f32."""
    is_infinite = isinstance(value, float | np.floating) and math.isinf(value)
    return math.copysign(sys.float_info.max, value) if is_infinite else value
