"""Finds the weights that may be made narrow, and puts their codes in their place."""

from __future__ import annotations

from typing import NamedTuple

from mo.back.duplicates import equal
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F16, F32, Array, DType, bits, is_float
from mo.graph.weights import Constant, Deferred, has_rows, load, load_rows
from mo.graph.wiring import Wiring
from mo.lowering.operands import cast
from mo.ops.builder import Builder

from ..back.compression import SMALLEST_WEIGHT, objection
from ..back.sensitivity import sensitive_tensors
from ..middle.linear_layers import OUTPUT_AXES


class Weight(NamedTuple):
    """A constant, the ports that compute with it, and the axes along which it has a scale for each index."""

    name: str
    constant: Constant
    ports: list[InPort]
    channel_axes: tuple[int, ...]

    @property
    def width(self) -> int:
        """How many inputs a matrix has."""
        return self.constant.shape[1 - self.channel_axes[0]]

    def read_by(self, op: str) -> list[Node]:
        return [port.node for port in self.ports if port.node.type == op]


class Codes(NamedTuple):
    """`(codes - zero) * scale`. With a `group_size`, the last two have an entry for each group in a row."""

    codes: Constant
    scale: Array
    zero: Array
    group_size: int = 0


def find_weights(graph: Graph) -> tuple[list[Weight], dict[str, str]]:
    """The weights in the order of their first use, and why other large matrices stay as they are."""
    for part in graph.with_bodies():
        _widen_halves(part)
    wiring = Wiring(graph)
    sensitive, found, left = sensitive_tensors(wiring), list[Weight](), {}
    for node in wiring.nodes:
        x = node.outputs[0] if node.type == "Const" else None
        if x is None or x.constant is None or not is_float(x.dtype) or bits(x.dtype) < 16:
            continue
        if x.constant.size < SMALLEST_WEIGHT or sum(size > 1 for size in x.constant.shape) < 2:
            continue
        ports = [port for port in x.readers if port.node.type != "ShapeOf"]
        axes = [_channel_axes(port) for port in ports]
        if reason := objection(node, wiring, sensitive) or ("not read as a layer's weights" * (None in axes)):
            if not _holds_scales(x):
                left[node.name] = reason
        elif axes:
            found.append(Weight(node.name, x.constant, ports, min(filter(None, axes))))
    return _with_tables_tied(found), left


def _widen_halves(graph: Graph) -> None:
    """Make one constant of each that an IR stores in f16 and converts. The writer may halve it again, with no loss."""
    for node in graph.of_type("Convert"):
        (stored,) = node.inputs
        is_widened = is_float(stored.dtype) and bits(stored.dtype) == 16 and node.output.dtype == F32
        if is_widened and stored.constant is not None and stored.constant.size >= SMALLEST_WEIGHT:
            wide = Builder(graph).const(_as_type(stored.constant, F32), name=node.name)
            wide.node.annotate(compressible=stored.dtype == F16)
            graph.replace(node.output, wide)


def _as_type(constant: Constant, dtype: DType) -> Deferred:
    def rows(start: int, stop: int) -> Array:
        return load_rows(constant, start, stop).astype(dtype)

    by_rows = rows if has_rows(constant) else None
    return Deferred(dtype, constant.shape, lambda: load(constant).astype(dtype), (constant,), rows=by_rows)


def _with_tables_tied(weights: list[Weight]) -> list[Weight]:
    """One weight for a table and the equal matrices that products read."""
    tables, kept = [weight for weight in weights if weight.read_by("Gather")], []
    for weight in weights:
        alike = (table for table in tables if table.constant.shape == weight.constant.shape)
        twin = next((table for table in alike if table is weight or _is_tied(table, weight)), weight)
        if twin is weight:
            kept.append(weight)
        else:
            twin.ports.extend(weight.ports)
    return kept


def _is_tied(table: Weight, other: Weight) -> bool:
    return (
        other.channel_axes == (0,)
        and table.constant.dtype == other.constant.dtype
        and equal(table.constant, other.constant)
    )


def _holds_scales(x: Tensor) -> bool:
    """Whether a constant belongs to a weight that is narrow already."""
    others = (y for port in x.readers if port.node.is_op("Multiply", "Subtract") for y in port.node.inputs)
    return any(y.node.is_op("Convert", "Subtract") and y.shape and not y.node.inputs[0].names for y in others)


def _channel_axes(port: InPort) -> tuple[int, ...] | None:
    node, x = port.node, port.node.inputs[port.idx]
    if (node.type, port.idx, x.rank) == ("MatMul", 1, 2):
        return (0,) if node.transpose_b else (1,)
    if (node.type, port.idx, x.rank) == ("Gather", 0, 2) and node.inputs[2].scalar == 0 and not node.batch_dims:
        return (0,)
    return OUTPUT_AXES.get(node.type) if port.idx == 1 else None


def install(weight: Weight, narrow: Codes) -> None:
    """Have the weight's readers read these codes. A graph and each of its bodies get their own nodes for them."""
    made: dict[Graph, Tensor] = {}
    for port in weight.ports:
        graph, dtype = port.node.graph, port.node.inputs[port.idx].dtype
        if graph not in made:
            b = Builder(graph, weight.name)
            grid = (b.const(narrow.codes, name=weight.name), narrow.scale, narrow.zero)
            made[graph] = cast(b, b.Dequantize(*grid, axis=1, block_size=narrow.group_size), dtype)
        port.set_source(made[graph])


def as_f32(values: Array) -> Array:
    return values.astype(F32, copy=False)
