"""Finds the weights that may be made narrow, and puts their codes in their place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mo.back.duplicates import equal
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import F16, F32, Array, DType, bits, is_float
from mo.graph.walk import upstream
from mo.graph.weights import Constant, Deferred, has_rows, load, load_rows
from mo.graph.wiring import Wiring
from mo.lowering.operands import cast
from mo.ops.builder import Builder
from mo.ops.casts import is_quantized_weight
from mo.ops.einsum import parse_equation

from ..back.compression import SMALLEST_WEIGHT, objection
from ..back.sensitivity import sensitive_tensors
from ..middle.linear_layers import OUTPUT_AXES

_RECURRENT = ("LSTMSequence", "GRUSequence", "RNNSequence")
_VECTOR = 16

OTHER_READER = "read by a layer that gets no narrow weights"


class Weight(NamedTuple):
    """A constant, the ports that compute with it, and the axes along which it has a scale for each index.

    No two have the same name.
    """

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

    @property
    def is_plain_matrix(self) -> bool:
        """Whether it has two axes, and is only looked up or multiplied from the right."""
        return all(map(_reads_plain_matrix, self.ports))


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
    sensitive, found, left, names = sensitive_tensors(wiring), list[Weight](), {}, Counter[str]()

    def own_name(node: Node) -> str:
        names[node.name] += 1
        return node.name + f" ({names[node.name]})" * (names[node.name] > 1)

    for node in wiring.of_type("Const"):
        x = node.output
        if x.constant is None or not _is_large_matrix(x.constant) or _holds_scales(x):
            continue
        ports = [port for port in x.readers if port.node.type != "ShapeOf"]
        if any(port.node.type == "FakeQuantize" for port in ports):
            left[own_name(node)] = "the model quantizes it by itself"
        elif reason := objection(node, wiring, sensitive):
            left[own_name(node)] = reason
        elif unknown := [port.node.type for port in ports if _channel_axes(port) is None]:
            left[own_name(node)] = f"{OTHER_READER}: {unknown[0]}"
        else:
            found += [Weight(own_name(node), x.constant, alike, axes) for axes, alike in _by_use(ports)]
    return _with_tables_tied(found), left


def _is_large_matrix(constant: Constant) -> bool:
    is_wide = is_float(constant.dtype) and bits(constant.dtype) >= 16
    return is_wide and constant.size >= SMALLEST_WEIGHT and sum(size > 1 for size in constant.shape) >= 2


def _by_use(ports: list[InPort]) -> Iterator[tuple[tuple[int, ...], list[InPort]]]:
    """Layers that sum along different axes cannot share codes: the runtime crashes on scales along a summed axis."""
    uses: dict[tuple[tuple[int, ...], bool], list[InPort]] = {}
    for port in ports:
        uses.setdefault((_channel_axes(port) or (), _reads_plain_matrix(port)), []).append(port)
    return ((axes, alike) for (axes, _), alike in uses.items())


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
        and other.is_plain_matrix
        and table.constant.dtype == other.constant.dtype
        and equal(table.constant, other.constant)
    )


def _holds_scales(x: Tensor) -> bool:
    """Whether a constant belongs to a weight that is narrow already."""
    factors = (y for port in x.readers if port.node.is_op("Multiply", "Subtract") for y in port.node.inputs)
    sources = upstream(factors, lambda node: node.inputs[:1] if node.is_op("Convert", "Subtract", "Reshape") else ())
    return any(map(is_quantized_weight, sources))


def _reads_plain_matrix(port: InPort) -> bool:
    return (port.node.type, port.idx) in (("MatMul", 1), ("Gather", 0)) and port.node.inputs[port.idx].rank == 2


def _channel_axes(port: InPort) -> tuple[int, ...] | None:
    """The axes along which the layer does not sum. None for a layer that is unknown here."""
    node, axes = port.node, tuple(range(port.node.inputs[port.idx].rank))
    if node.type == "MatMul":
        sums_last = node.transpose_b if port.idx else not node.transpose_a
        return axes[:-1] if sums_last else (*axes[:-2], axes[-1])
    if node.type == "Gather":
        return (0,) if _reads_plain_matrix(port) and node.inputs[2].scalar == 0 and not node.batch_dims else None
    if node.type == "Einsum":
        terms, result = parse_equation(node.equation)
        labels = terms[port.idx].replace(".", "." * (len(axes) - len(terms[port.idx]) + 1))
        kept = tuple(axis for axis in axes if labels[axis] in result)
        return kept if len(kept) < len(axes) else None
    if node.is_op(*_RECURRENT):
        return axes[:-1]
    return OUTPUT_AXES.get(node.type) if port.idx == 1 else None


def install(weight: Weight, narrow: Codes) -> None:
    """Have the weight's readers read these codes. A graph and each of its bodies get their own nodes for them."""
    made: dict[Graph, Tensor] = {}
    hides = any(map(_has_ragged_sums, weight.ports))
    for port in weight.ports:
        graph, dtype = port.node.graph, port.node.inputs[port.idx].dtype
        if graph not in made:
            b = Builder(graph, weight.name)
            grid = (b.const(narrow.codes, name=weight.name), -narrow.scale if hides else narrow.scale, narrow.zero)
            values = cast(b, b.Dequantize(*grid, axis=1, block_size=narrow.group_size), dtype)
            made[graph] = b.Negative(values) if hides else values
        port.set_source(made[graph])


def _has_ragged_sums(port: InPort) -> bool:
    """OpenVINO 2024.6 multiplies wrongly by narrow weights whose sums do not fill its vectors.

    Behind a Negative it does not recognize them, and widens them as it loads the model.
    """
    node = port.node
    if (node.type, port.idx) != ("MatMul", 1):
        return False
    terms = node.inputs[1].dims[-1 if node.transpose_b else -2]
    return isinstance(terms, int) and terms % _VECTOR != 0


def as_f32(values: Array) -> Array:
    return values.astype(F32, copy=False)
