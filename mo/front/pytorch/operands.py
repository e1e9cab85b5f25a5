"""PyTorch's arguments as tensors: promotion of types, sizes that are numbers or computed, and axes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce, wraps
from itertools import groupby
from typing import Any, TypeAlias, TypeVar

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.stated import Ref
from mo.graph.port import Tensor
from mo.graph.types import BOOL, F16, F32, F64, I32, I64, DType, bits, is_float
from mo.lowering.casts import convert
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index
from mo.utils import shape

# Wherever PyTorch takes a number or a size, it may be one that the model computes.
Scalar: TypeAlias = "float | Tensor"
Size: TypeAlias = "int | Tensor"
Function = TypeVar("Function", bound=Callable[..., Any])


def aten(*ops: str) -> Callable[[Function], Function]:
    """Marks the translator of these ops of PyTorch's own."""
    return translator(*ops, domain="aten")


# Types


def stated_result(b: Translation, index: int = 0) -> Ref:
    """What the archive says of a result of the call in hand."""
    results = b.record.payload.results
    return results[index] or next(filter(None, results))


def stated_argument(b: Translation, place: int = 0) -> Ref:
    return list(b.record.payload.arguments.values())[place]


def result_type(b: Translation) -> DType:
    """The type of the first result, or of its parts if it is complex."""
    dtype = stated_result(b).dtype
    return np.finfo(dtype).dtype if dtype.kind == "c" else dtype


def typed(b: Builder, value: Scalar, dtype: DType) -> Tensor:
    """A tensor or a number in a type. As in PyTorch, integers wrap and floats overflow."""
    if isinstance(value, Tensor):
        return value if value.dtype == dtype else convert(b, value, dtype, saturate=False)
    if not isinstance(value, int | float):
        raise Error(f"it needs a tensor or a real number, and has {str(value)[:40]}")
    with np.errstate(all="ignore"):
        return b.const(np.asarray(value, None if abs(value) < 2**63 else F64).astype(dtype))


def promoted(b: Translation, *values: Scalar) -> list[Tensor]:
    """The operands in the type in which the result is computed. Booleans are counted, and so need integers."""
    dtype = result_type(b)
    if dtype == F16 and any(isinstance(x, int | float) and x and not 2**-14 <= abs(x) <= 65504 for x in values):
        return [typed(b, x, F32) for x in values]  # PyTorch does not round a number to the tensor's type
    return [countable(b, typed(b, x, dtype)) for x in values]


def as_result(b: Translation, x: Scalar) -> Tensor:
    return promoted(b, x)[0]


def alike(b: Builder, *values: Scalar) -> list[Tensor]:
    """The operands in their common type, for an op whose result has another, such as a comparison."""
    dtype = common_type(*values)
    return [countable(b, typed(b, x, dtype)) for x in values]


def countable(b: Builder, x: Tensor) -> Tensor:
    return cast(b, x, I32) if x.dtype == BOOL else x


def common_type(*values: Scalar) -> DType:
    """Tensors with axes decide, then those without, then numbers. The later only count if they are of a higher kind."""
    groups: list[list[DType]] = [[], [], []]
    for x in values:
        if isinstance(x, Tensor):
            groups[x.shape == ()].append(x.dtype)
        else:
            groups[2].append(BOOL if isinstance(x, bool) else I64 if isinstance(x, int) else F32)
    return max((reduce(_wider, group) for group in groups if group), key=_kind)


def _kind(dtype: DType) -> int:
    return 2 if is_float(dtype) else int(dtype != BOOL)


def _wider(first: DType, second: DType) -> DType:
    if first == second or _kind(first) != _kind(second):
        return max(first, second, key=_kind)
    if is_float(first):
        return F32 if bits(first) == bits(second) else max(first, second, key=bits)
    return np.promote_types(first, second)


# Sizes and axes


def vector(b: Builder, sizes: Sequence[Size]) -> Tensor:
    """A list of sizes as one tensor."""
    if not isinstance(sizes, list) or not all(isinstance(size, int | Tensor) for size in sizes):
        raise Error("its sizes must be a list of integers")
    runs = groupby(sizes, key=lambda size: isinstance(size, Tensor))
    return shape.join(b, *(part for is_computed, run in runs for part in (run if is_computed else [list(run)])))


def index_tensor(b: Builder, size: Size) -> Tensor:
    return shape.as_int64(b, size) if isinstance(size, Tensor) else b.const(size, I64)


def fixed(value: Any, what: str) -> Any:
    """An argument that OpenVINO takes as an attribute, or a list of them."""
    if isinstance(value, list):
        return [fixed(item, what) for item in value]
    if isinstance(value, Tensor) and (value := value.scalar) is None:
        raise UnsupportedError(f"its {what} must be constant")
    return value


def per_axis(values: Any, count: int, what: str) -> list[int]:
    """A setting of a window for each spatial axis, where one number serves them all."""
    listed = fixed(values if isinstance(values, list) else [values], what)
    if not all(isinstance(number, int) for number in listed):
        raise Error(f"its {what} must be integers")
    return listed * count if len(listed) == 1 else listed


def axis_of(x: Tensor, dim: int) -> int:
    """An axis counted from the front. PyTorch lets a scalar have the axis 0."""
    if not isinstance(dim, int):
        raise Error("its axis must be a number")
    return axis_index(dim, x.rank or 1)


def axes_of(x: Tensor, dim: int | Sequence[int] | None) -> list[int]:
    """The axes to reduce. None and an empty list mean all."""
    listed = [dim] if isinstance(dim, int) else dim
    return sorted(axis_of(x, axis) for axis in listed) if listed and x.rank else list(range(x.rank))


def scalars_as_vectors(function: Function) -> Function:
    """For an op along an axis, which PyTorch also applies to a tensor that has none."""

    @wraps(function)
    def call(b: Translation, x: Tensor, /, *others: Any, **keywords: Any) -> Any:
        if x.shape != ():
            return function(b, x, *others, **keywords)
        results = function(b, shape.as_vector(b, x), *others, **keywords)
        listed = results if isinstance(results, list) else [results]
        return [y if stated_result(b, index).sizes else shape.as_scalar(b, y) for index, y in enumerate(listed)]

    return call  # type: ignore[return-value]


def with_batch(b: Builder, x: Tensor, spatial_rank: int, apply: Callable[[Tensor], Any]) -> list[Tensor]:
    """The results of an op on images, which PyTorch also applies to a single one without the axis of the batch."""
    is_single = x.rank == spatial_rank + 1
    results = apply(b.Unsqueeze(x, [0]) if is_single else x)
    return [b.Squeeze(y, [0]) if is_single else y for y in (results if isinstance(results, list) else [results])]


def spatial_rank(b: Translation) -> int:
    """The number in the name of an op such as `conv2d`."""
    return int(next(letter for letter in b.record.op if letter.isdecimal()))


def refuse_training(what: str) -> UnsupportedError:
    return UnsupportedError(f"it {what}, as in training: call model.eval() before exporting")
