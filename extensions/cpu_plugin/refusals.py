"""Refuses a graph that the CPU plugin could not compile, or for which it is bound to give a wrong output."""

from __future__ import annotations

import numpy as np

from mo.error import UnsupportedError
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I32, STRING, Array
from mo.middle.passes import graph_pass
from mo.ops.elementwise import Comparison

from .overflow import ARITHMETIC, needs_64_bits
from .unknown_ranks import check_ranks

_NEED_NUMBERS = ("Equal", "NotEqual", "Select", "Pad", "Tile", "Broadcast", "Slice", "Unique", "NonZero", "OneHot",
                 "GatherElements", "GatherND", "ScatterElementsUpdate", "ScatterNDUpdate")  # fmt: skip


@graph_pass(in_bodies=False)
def refuse_what_cannot_run(graph: Graph) -> None:
    check_ranks(graph)
    for part in graph.with_bodies():
        _refuse_types(part)


def _refuse_types(graph: Graph) -> None:
    for node in graph.of_type(*_NEED_NUMBERS):
        if any(x.dtype == STRING for x in node.inputs):
            raise UnsupportedError(f"{node.describe()}: OpenVINO cannot run this op on strings")
    for node in graph.of_type(*ARITHMETIC, Comparison):
        if needs_64_bits(node):
            raise UnsupportedError(
                f"{node.describe()}: on ordinary values it needs more than the 32 bits in which OpenVINO computes; "
                "cut it off with --input, and compute it outside the model"
            )
    for node in graph.results:
        if node.get("output_names"):
            _refuse_clamped_output(node.output_names[0], node.inputs[0])


def _refuse_clamped_output(name: str, x: Tensor) -> None:
    if x.dtype.itemsize >= 4 and (value := x.value) is not None and _is_clamped(value):
        raise UnsupportedError(f"the output '{name}' is a constant beyond the 32 bits in which OpenVINO holds it")


def _is_clamped(value: Array) -> bool:
    if value.dtype == F64:
        return bool((np.abs(value) > np.finfo(F32).max).any())
    return value.dtype.kind in "iu" and bool(((value < np.iinfo(I32).min) | (value > np.iinfo(I32).max)).any())
