"""Evens out an embedding table that also scores the words, before it is rounded.

Its rows may share a large mean, and the last normalization may magnify a few columns. Rounding errors in those reach
every logit. So the table is stored as `(table - mean) * factors`, and its readers undo both.
"""

from __future__ import annotations

import numpy as np

from mo.back.chunks import chunks
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32, Array
from mo.graph.walk import data_inputs, upstream
from mo.graph.weights import Constant, Deferred, has_rows, load, load_rows
from mo.middle.matching import with_constant
from mo.ops.builder import Builder

from .weights import Weight, as_f32

_SAMPLED_ROWS = 64
# The extra layers pay only where some columns stand out this far, and the expected noise falls this much.
_OUTSTANDING_GAIN, _WORTHWHILE_CUT = 4, 2


def evened(weight: Weight) -> Weight:
    """The weight to store in place of this one, whose readers have been adapted to it; or itself."""
    lookups, products, table = weight.read_by("Gather"), weight.read_by("MatMul"), weight.constant
    if not lookups or len(products) != 1 or not products[0].transpose_b or not has_rows(table) or table.dtype != F32:
        return weight
    if (gain := _gain(products[0])) is None or gain.max() < _OUTSTANDING_GAIN * np.median(gain):
        return weight
    mean, deviation, sample = _columns(table)
    with np.errstate(all="ignore"):
        factors = np.sqrt(np.maximum(gain / np.median(gain), 1) * np.median(deviation) / deviation).astype(F32)
        before, after = _noise(sample, gain), _noise((sample - mean) * factors, gain / factors)
    if not (np.isfinite(factors).all() and before > _WORTHWHILE_CUT * after):
        return weight
    for lookup in lookups:
        b, readers = Builder(lookup.graph, lookup.name), list(lookup.output.readers)
        lookup.graph.replace(lookup.output, b.Add(b.Multiply(lookup.output, 1 / factors), mean), readers)
    _undo_in_product(products[0], mean, factors)

    def rows(start: int, stop: int) -> Array:
        return (load_rows(table, start, stop) - mean) * factors

    stored = Deferred(F32, table.shape, lambda: (load(table) - mean) * factors, (table,), rows=rows)
    return weight._replace(constant=stored)


def _gain(product: Node) -> Array | None:
    """The magnitude of the vector by which the last normalization multiplies."""

    def through(node: Node) -> list[Tensor]:
        pair = with_constant(node) if node.type == "Add" else None
        return [pair[0]] if pair else data_inputs(node)

    for x in upstream(product.inputs[:1], through):
        pair = with_constant(x.node) if x.node.type == "Multiply" else None
        if pair and (value := pair[1].value) is not None and value.size == product.inputs[1].dims[1]:
            return np.abs(as_f32(value)).ravel()
    return None


def _columns(table: Constant) -> tuple[Array, Array, Array]:
    """The mean and the deviation of each column, and some rows from all over the table."""
    sums, squares, sample = np.zeros(table.shape[1]), np.zeros(table.shape[1]), []
    for piece in chunks(table, 0):
        sums += piece.sum(0)
        squares += np.einsum("ij,ij->j", piece, piece)
        sample.append(piece[:: max(len(piece) // _SAMPLED_ROWS, 1)].copy())
    mean = sums / table.shape[0]
    return mean.astype(F32), np.sqrt(np.maximum(squares / table.shape[0] - mean**2, 0)), np.concatenate(sample)


def _noise(rows: Array, inputs: Array) -> float:
    """In proportion, the variance that rounding these rows adds to their products with inputs of these magnitudes."""
    return float(np.mean(np.ptp(rows, axis=1) ** 2) * np.sum(inputs**2))


def _undo_in_product(product: Node, mean: Array, factors: Array) -> None:
    """The mean comes back by a Subtract: openvino-genai would cut the tokens from just one operand of an Add."""
    b, x, readers = Builder(product.graph, product.name), product.inputs[0], list(product.output.readers)
    product.in_port(0).set_source(b.Multiply(x, 1 / factors))
    offset = b.ReduceSum(b.Multiply(x, -mean), [-1], keep_dims=True)
    product.graph.replace(product.output, b.Subtract(product.output, offset), readers)
