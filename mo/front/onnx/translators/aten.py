"""The ATen node, by which PyTorch's exporter passes on an op that it cannot express.

Old releases wrote an op's numbers as attributes. Later ones write all its arguments as inputs, in their order.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import constant_ints, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.indexing import trilu
from mo.front.onnx.translators.microsoft_tensors import inverse
from mo.front.onnx.translators.openmmlab import grid_sampler
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, F64, I32, I64, DType, is_float
from mo.lowering import fancy_indexing, normalization, special
from mo.lowering.bags import TORCH_MODES, embedding_bag
from mo.lowering.casts import convert
from mo.lowering.operands import cast
from mo.ops.shape_rules import length
from mo.utils import shape

_SCALAR_TYPES: dict[int, DType] = {3: I32, 4: I64, 5: F16, 6: F32, 7: F64}


@translator("ATen")
@translator("ATen", domain="org.pytorch.aten")
def aten(b: Translation, *inputs: Any, operator: str, overload_name: str = "", **attributes: Any) -> list[Any]:
    if (function := _OPERATORS.get(operator.removeprefix("aten::"))) is None:
        raise UnsupportedError(f"the ATen op '{operator}' is not supported; mo may take the PyTorch model itself")
    if any(map(b.is_read, range(1, len(b.record.outputs)))):
        raise UnsupportedError(f"only the first output of the ATen op '{operator}' can be computed")
    try:
        y = function(b, *inputs, **attributes)
    except TypeError as error:
        raise Error(f"its inputs or attributes do not fit the ATen op '{operator}'") from error
    return [y, *[None] * len(b.record.outputs)]


def _number(argument: Any) -> Any:
    if not isinstance(argument, Tensor):
        return argument
    if argument.scalar is None:
        raise UnsupportedError(f"its input '{argument.label}' must be a constant number")
    return argument.scalar


def _embedding_bag(
    b: Translation, table: Tensor, indices: Tensor, offsets: Any = None, *rest: Any, **named: Any
) -> Tensor:
    names = ("scale_grad_by_freq", "mode", "sparse", "per_sample_weights", "include_last_offset", "padding_idx")
    given = named | dict(zip(names[3:] if "mode" in named else names, rest, strict=False))
    weights, padding = given.get("per_sample_weights"), _number(given.get("padding_idx"))
    reduction = parse_enum("mode", _number(given.get("mode", 0)), TORCH_MODES)
    has_end = bool(_number(given.get("include_last_offset")))
    padding = None if padding is None or padding < 0 else padding
    return embedding_bag(b, table, indices, offsets, reduction, weights or None, has_end, padding)


def _layer_norm(b: Translation, x: Tensor, *rest: Any, **named: Any) -> Tensor:
    names = ("normalized_shape", "weight", "bias", "eps")
    given = named | dict(zip(names[1:] if "normalized_shape" in named else names, rest, strict=False))
    sizes = given.get("normalized_shape")
    count = length(sizes) if isinstance(sizes, Tensor) else len(sizes)  # type: ignore[arg-type]
    epsilon = _number(given.get("eps", 1e-5))
    return normalization.layer_norm(b, x, given.get("weight"), given.get("bias"), epsilon, -count)


def _group_norm(b: Translation, x: Tensor, *rest: Any, **named: Any) -> Tensor:
    names = ("num_groups", "weight", "bias", "eps")
    given = named | dict(zip(names[1:] if "num_groups" in named else names, rest, strict=False))
    channels = shape.sizes_of(b, x, [1])
    scale = given.get("weight") or b.Broadcast(b.const(1, x.dtype), channels)
    shift = given.get("bias") or b.Broadcast(b.const(0, x.dtype), channels)
    groups, epsilon = _number(given.get("num_groups")), _number(given.get("eps", 1e-5))
    return normalization.group_norm(b, x, scale, shift, groups, epsilon)


def _cumsum(b: Translation, x: Tensor, dim: Any, dtype: Any = None) -> Tensor:
    summed = x.dtype if is_float(x.dtype) else I64
    if dtype is not None:
        summed = parse_enum("dtype", _number(dtype), _SCALAR_TYPES)
    return b.CumSum(convert(b, x, summed), _number(dim))


def _grid_sampler(b: Translation, x: Tensor, grid: Tensor, *modes: Tensor, **named: int) -> Tensor:
    return grid_sampler(b, x, grid, *map(_number, modes), **named)


def _triangle(upper: int, b: Translation, x: Tensor, diagonal: Any = 0) -> Tensor:
    return trilu(b, x, diagonal if isinstance(diagonal, Tensor) else b.const(diagonal), upper=upper)


def _index_put(b: Translation, x: Tensor, *rest: Any, accumulate: int | None = None) -> Tensor:
    *indices, values = rest if accumulate is not None else rest[:-1]
    adds = accumulate if accumulate is not None else constant_ints(rest[-1], "last input")[0]
    return fancy_indexing.write(b, x, fancy_indexing.masks_as_booleans(b, indices), values, bool(adds))


def _on_floats(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda b, *operands: function(b, *(x if is_float(x.dtype) else cast(b, x, F32) for x in operands))


_OPERATORS: dict[str, Callable[..., Tensor]] = {
    "atan2": _on_floats(special.atan2),
    "cumsum": _cumsum,
    "embedding": lambda b, table, indices, *_, **__: b.Gather(table, indices, 0),
    "embedding_bag": _embedding_bag,
    "_embedding_bag": _embedding_bag,
    "erfc": _on_floats(lambda b, x: b.Erfc(x)),
    "expm1": _on_floats(special.expm1),
    "grid_sampler": _grid_sampler,
    "group_norm": _group_norm,
    "index": lambda b, x, *indices: fancy_indexing.read(b, x, fancy_indexing.masks_as_booleans(b, indices)),
    "index_put": _index_put,
    "inverse": inverse,
    "layer_norm": _layer_norm,
    "linalg_inv": inverse,
    "log1p": _on_floats(special.log1p),
    "tril": partial(_triangle, 0),
    "triu": partial(_triangle, 1),
}
