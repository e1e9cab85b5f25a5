"""Finds the layers that can run in int8, and tells what kind of model they make."""

from __future__ import annotations

import math
from typing import NamedTuple

from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import F16, F32, Array
from mo.graph.walk import carries_data, downstream, origins
from mo.graph.weights import Constant, copy_out, load, release
from mo.middle.matching import made_by

from ...middle.linear_layers import OUTPUT_AXES
from ..weights import OTHER_READER, Weight, as_f32, find_weights


class Layers(NamedTuple):
    """
    narrow  the convolutions and matrix products to quantize, in order
    tables  the embeddings, of which only the stored form changes
    wide    why the other layers and large constants stay as they are, by name
    """

    narrow: list[Node]
    tables: list[Weight]
    wide: dict[str, str]


def find_layers(graph: Graph) -> Layers:
    weights, spared = find_weights(graph)
    tables = [weight for weight in weights if weight.read_by("Gather")]
    tied = {port.node for table in tables for port in table.ports}
    found = Layers([], tables, dict(spared))
    for node in (node for part in graph.with_bodies() for node in part.ordered() if _has_weights(node)):
        stored = [y.node.name for x in node.inputs[1:] for y in origins(x) if y.node.name in spared]
        if not all(spared[name].startswith(OTHER_READER) for name in stored):
            continue
        for name in stored:  # it is read through a Reshape, or by other nodes too
            found.wide.pop(name, None)
        if node in tied:
            found.wide[node.name] = "its weights are a table's, so only they are int8"
        elif reason := _objection(node, graph):
            found.wide[node.name] = reason
        else:
            found.narrow.append(node)
    return found


def _has_weights(node: Node) -> bool:
    ports = () if node.type == "Gather" else node.definition.weight_ports
    return any(_stored(node.inputs[idx]) is not None for idx in ports if idx < len(node.inputs))


def _objection(node: Node, graph: Graph) -> str:
    if node.graph is not graph:
        return "in a loop or a branch"
    if node.meta.precise:
        return "marked as precise"
    if node.type != "MatMul" and node.type not in OUTPUT_AXES:
        return f"{node.type} is not quantized"
    x, weights = node.inputs[:2]
    if x.shape is None or _stored(x) is not None or (node.type == "MatMul" and weights.rank != 2):
        return "not a product of data with one matrix"
    return "" if x.dtype in (F32, F16) else "computes in neither f32 nor f16"


def _stored(x: Tensor) -> Constant | None:
    """The constant that `x` is, or that an IR keeps in f16 for it."""
    half = made_by(x, "Convert")
    return half.inputs[0].constant if half and half.inputs[0].dtype == F16 else x.constant


def weights_of(layer: Node) -> Array:
    stored = _stored(layer.inputs[1])
    assert stored is not None
    values = as_f32(copy_out(load(stored)))
    release(stored)
    return values


def products_per_element(layer: Node) -> int:
    """How many multiplications make one element of the layer's output."""
    stored = _stored(layer.inputs[1])
    assert stored is not None
    axes = OUTPUT_AXES.get(layer.type) or (0 if layer.transpose_b else 1,)
    return math.prod(size for axis, size in enumerate(stored.shape) if axis not in axes)


def is_transformer(graph: Graph) -> bool:
    """Whether the model has attention, fused or spelled out, or matrix products between layer normalizations.

    Such models carry outliers along their residual stream, which must stay in floats.
    """
    weighings = downstream([node.output for node in graph.of_type("Softmax")], carries_data)
    if graph.of_type("ScaledDotProductAttention") or any(_mixes_data(port.node) for port in weighings):
        return True
    return sum(_feeds_product(node.output) for node in graph.of_type("MVN")) > 1


def _mixes_data(node: Node) -> bool:
    return node.type == "MatMul" and not _has_weights(node)


def _feeds_product(x: Tensor) -> bool:
    reached = downstream([x], lambda port: carries_data(port) or port.node.is_op("Multiply", "Add"))
    return any(port.node.type == "MatMul" for port in reached)
