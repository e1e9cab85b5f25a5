"""Variables, which become constants or states, and the nodes that stand for what is fed."""

from __future__ import annotations

from typing import Any, cast

from mo.error import Error
from mo.front.common.source import INTERNAL
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.tf.dialect import TfDialect
from mo.front.tf.refusals import variable_error
from mo.front.tf.tensors import INT32, RESOURCE, element_type
from mo.graph.port import Tensor
from mo.lowering import operands


@translator("Variable", "VariableV2", "VarHandleOp")
def variable(b: Translation, *, dtype: int = RESOURCE, **_: Any) -> Tensor:
    """Its handle is its value. TF1 saves bfloat16 as float32."""
    value_of = cast(TfDialect, b.source.dialect).variables
    if value_of is None:
        raise variable_error(b.record)
    value = b.const(value_of(b.record.payload))
    return value if dtype == RESOURCE else operands.cast(b, value, element_type(dtype))


@translator("read_state", domain=INTERNAL)
def read_state(b: Translation, first: Tensor, *, shape: tuple[int, ...] | None = None, **_: Any) -> Tensor:
    """It has the variable's attributes. A size that those leave open may change."""
    sizes = [-1] * first.rank if shape is None else shape
    return b.ReadValue(first, variable_id=b.record.payload.name, variable_shape=sizes if -1 in sizes else None)


@translator("write_state", domain=INTERNAL)
def write_state(b: Translation, last: Tensor, **_: Any) -> Tensor:
    return b.Assign(last, variable_id=b.record.payload.name)


@translator("VarIsInitializedOp", "IsVariableInitialized")
def is_initialized(b: Translation, handle: Tensor, *, dtype: int = 0) -> Tensor:
    return b.const(True)


@translator("VariableShape")
def variable_shape(b: Translation, handle: Tensor, *, out_type: int = INT32) -> Tensor:
    return b.ShapeOf(handle, output_type=element_type(out_type))


@translator("ResourceGatherNd")
def variable_gather_nd(b: Translation, handle: Tensor, indices: Tensor, *, dtype: int = 0) -> Tensor:
    return b.GatherND(handle, indices)


@translator("Placeholder", "PlaceholderV2")
def unfed(b: Translation, **_: Any) -> Tensor:
    raise Error("the model's own outputs do not need this input, and those asked for do: name it in --input")
