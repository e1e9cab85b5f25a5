"""Ops that read, write and reduce windows of any rank. They come from StableHLO, by way of JAX and PyTorch."""

from __future__ import annotations

from collections.abc import Sequence

from mo.error import UnsupportedError
from mo.front.common.attributes import constant_ints, parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import subarrays
from mo.lowering.subarrays import WindowAxes
from mo.utils import shape

_FUNCTIONS = {1: "sum", 2: "prod", 3: "min", 4: "max", 5: "min", 6: "max"}
_COMBINERS = {"add": "sum", "mul": "prod", "multiply": "prod", "minimum": "min", "maximum": "max", "and": "min",
              "or": "max"}  # fmt: skip


def _combiner(b: Translation) -> str:
    """The reduction that the record's subgraph computes from two values, or `none` if it picks the second."""
    (body,) = b.record.subgraphs
    arguments, results = [fed.tensor for fed in body.inputs], [output.tensor for output in body.outputs]
    if results == arguments[1:]:
        return "none"
    if len(body.records) == 1 and sorted(body.records[0].inputs) == sorted(arguments):
        op = body.records[0].op.removeprefix("STABLEHLO_").removeprefix("LOGICAL_").lower()
        if op in _COMBINERS and body.records[0].outputs == results:
            return _COMBINERS[op]
    raise UnsupportedError("its subgraph must be one sum, product, minimum or maximum")


@translator("DYNAMIC_UPDATE_SLICE")
def update_slice(b: Translation, x: Tensor, update: Tensor, starts: Tensor) -> Tensor:
    return subarrays.with_subarray(b, x, update, starts)


@translator("STABLEHLO_GATHER")
def gather(
    b: Translation,
    x: Tensor,
    starts: Tensor,
    *,
    offset_dims: Sequence[int],
    collapsed_slice_dims: Sequence[int],
    start_index_map: Sequence[int],
    index_vector_dim: int,
    slice_sizes: Sequence[int],
) -> Tensor:
    axes = WindowAxes(offset_dims, collapsed_slice_dims, start_index_map, index_vector_dim)
    return subarrays.gather_windows(b, x, starts, axes, slice_sizes)


@translator("STABLEHLO_SCATTER")
def scatter(
    b: Translation,
    x: Tensor,
    starts: Tensor,
    updates: Tensor,
    *,
    update_window_dims: Sequence[int],
    inserted_window_dims: Sequence[int],
    scatter_dims_to_operand_dims: Sequence[int],
    index_vector_dim: int,
) -> Tensor:
    axes = WindowAxes(update_window_dims, inserted_window_dims, scatter_dims_to_operand_dims, index_vector_dim)
    return subarrays.scatter_windows(b, x, starts, updates, axes, _combiner(b))


@translator("DILATE")
def dilate(b: Translation, x: Tensor, dilations: Tensor, fill: Tensor) -> Tensor:
    return subarrays.dilated(b, x, constant_ints(dilations, "dilations"), fill)


@translator("STABLEHLO_PAD")
def pad(
    b: Translation,
    x: Tensor,
    fill: Tensor,
    *,
    edge_padding_low: Sequence[int],
    edge_padding_high: Sequence[int],
    interior_padding: Sequence[int],
) -> Tensor:
    x = subarrays.dilated(b, x, [gap + 1 for gap in interior_padding], fill)
    return b.Pad(x, list(edge_padding_low), list(edge_padding_high), shape.as_scalar(b, fill))


@translator("REDUCE_WINDOW")
def reduce_window(
    b: Translation, x: Tensor, first: Tensor, sizes: Tensor, strides: Tensor, dilations: Tensor, *, reduce_function: int
) -> Tensor:
    settings = (constant_ints(operand, "windows") for operand in (sizes, strides, dilations))
    return subarrays.reduce_windows(b, parse_enum("function", reduce_function, _FUNCTIONS), x, first, *settings)


@translator("STABLEHLO_REDUCE_WINDOW")
def reduce_padded_window(
    b: Translation,
    x: Tensor,
    first: Tensor,
    *,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int],
    base_dilations: Sequence[int],
    window_dilations: Sequence[int],
    padding: Sequence[int],
) -> Tensor:
    ones, padding = [1] * x.rank, list(padding or [0] * 2 * x.rank)
    x = subarrays.dilated(b, x, base_dilations or ones, first)
    x = b.Pad(x, padding[::2], padding[1::2], shape.as_scalar(b, first))
    strides, dilations = window_strides or ones, window_dilations or ones
    return subarrays.reduce_windows(b, _combiner(b), x, first, window_dimensions, strides, dilations)
