"""Value inference: constants fold, within limits, and small integer tensors carry symbolic elements."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np

from mo.error import Error, located
from mo.graph.dim import is_static
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import BOOL, I32, I64, STRING, Array
from mo.graph.weights import Constant, Deferred, deferred, has_rows, load, load_rows, stored_size

# A result of up to this many bytes always folds. A larger one folds only if it is no larger than what it replaces.
SMALL_BYTES = 1 << 16
MAX_FOLDED_BYTES = 1 << 30
# How many computations may be stacked up in one deferred constant.
MAX_DEFERRED_COST = 32
MAX_SYMBOLIC_ELEMENTS = 64
# An integer vector this short may be a shape, so its elements get symbols even where they come from data.
MAX_SHAPE_LENGTH = 8
_PASS_STRINGS = ("Identity", "Select", "Convert")
_SIZE_TYPES = frozenset([I64, I32, BOOL])


def infer_values(node: Node, inputs: list[Tensor]) -> None:
    """Set `constant` or `symbolic_value` on the node's outputs, where either can be had."""
    op, outputs = node.definition, node.outputs
    if outputs and outputs[0].dtype is STRING and op.by_element and op.type not in _PASS_STRINGS:
        raise Error(f"{op.type} cannot compute with strings")
    if outputs and 0 in (outputs[0].shape or ()) and op.pure and _fold_empty(outputs):
        return
    if op.evaluate is not None and op.pure and (not inputs or inputs[0].constant is not None):
        constants = [source.constant for source in inputs if source.constant is not None]
        if len(constants) == len(inputs) and _fold(node, inputs, constants):
            return
    if outputs and outputs[0].dtype in _SIZE_TYPES and is_static(outputs[0].shape):
        _infer_symbolic_values(node, inputs)


def _count(tensor: Tensor) -> int:
    return math.prod(tensor.dims)  # type: ignore[arg-type]


def _fold_empty(outputs: list[Tensor]) -> bool:
    """A tensor of no elements is a constant, whatever the inputs are. Many of the runtime's ops crash on making one."""
    if not all(is_static(tensor.shape) and not _count(tensor) for tensor in outputs):
        return False
    for tensor in outputs:
        tensor.constant = np.empty(tensor.shape, tensor.dtype)
    return True


def _fold(node: Node, inputs: list[Tensor], constants: list[Constant]) -> bool:
    op, outputs = node.definition, node.outputs
    if not all(is_static(tensor.shape) for tensor in outputs):
        return False
    if not node.meta.foldable or not op.folds(node, *inputs):
        return False
    size = sum(stored_size(tensor.dtype, _count(tensor)) for tensor in outputs)
    is_deferred = any(isinstance(constant, Deferred) for constant in constants)
    if op.keeps_order and size > SMALL_BYTES and not is_deferred and not load(constants[0]).flags.c_contiguous:
        constants, is_deferred = [deferred(load(constants[0])), *constants[1:]], True  # reshaping it may copy it
    if size <= SMALL_BYTES or (op.makes_view and not is_deferred):
        for tensor, value in zip(outputs, _evaluate(node, constants), strict=True):
            tensor.constant = value
        return True
    if size > min(MAX_FOLDED_BYTES, sum(stored_size(x.dtype, _count(x)) for x in set(inputs))):
        return False
    if sum(constant.cost for constant in constants if isinstance(constant, Deferred)) >= MAX_DEFERRED_COST:
        return False
    for tensor in outputs:
        shape: Any = tensor.shape
        if op.keeps_order and isinstance(constants[0], Deferred):
            tensor.constant = constants[0].reshape(shape)
        else:
            compute = partial(_evaluate_later, node, constants, tensor.idx)
            by_rows = op.by_element and all(has_rows(x) or x.size == 1 for x in constants)
            rows = partial(_evaluate_rows, node, constants) if by_rows else None
            tensor.constant = Deferred(tensor.dtype, shape, compute, tuple(constants), rows=rows)
    return True


def _evaluate(node: Node, constants: list[Constant]) -> list[Array]:
    with np.errstate(all="ignore"):
        try:
            values = node.definition.evaluate(node, *map(load, constants))
        except (IndexError, ValueError) as error:  # how numpy refuses operands that do not fit each other
            raise Error(str(error)) from error
        values = values if isinstance(values, list) else [values]
        return [
            np.asarray(value).astype(out.dtype, copy=False) for value, out in zip(values, node.outputs, strict=True)
        ]


def _evaluate_later(node: Node, constants: list[Constant], idx: int) -> Array:
    try:
        return _evaluate(node, constants)[idx]
    except Error as error:
        raise located(error, node.describe()) from error


def _evaluate_rows(node: Node, constants: list[Constant], start: int, stop: int) -> Array:
    rank = max(len(x.shape) for x in constants)
    parts = [load_rows(x, start, stop) if len(x.shape) == rank and x.shape[0] > 1 else x for x in constants]
    return _evaluate_later(node, parts, 0)


def _infer_symbolic_values(node: Node, inputs: list[Tensor]) -> None:
    outputs = node.outputs
    if not all(is_static(tensor.shape) and _count(tensor) <= MAX_SYMBOLIC_ELEMENTS for tensor in outputs):
        return
    try:
        found = node.definition.infer_symbolic_value(node, *inputs)
    except IndexError as error:
        raise Error(str(error)) from error
    for tensor, sizes in zip(outputs, found if isinstance(found, list) else [found] * len(outputs), strict=True):
        if sizes is not None:
            _set_symbolic_value(tensor, np.asarray(sizes, object))
        elif tensor.dtype in (I64, I32) and tensor.rank <= 1 and 0 < _count(tensor) <= MAX_SHAPE_LENGTH:
            unknowns = [node.unknown(("element", tensor.idx, i), -math.inf) for i in range(_count(tensor))]
            _set_symbolic_value(tensor, np.array(unknowns, object).reshape(tensor.shape))


def _set_symbolic_value(tensor: Tensor, sizes: Array) -> None:
    if not is_static(elements := sizes.ravel().tolist()):
        tensor.symbolic_value, tensor.facts_applied = sizes, 0
        tensor.node.graph.apply_facts(tensor)
    elif all(-(2**63) <= element < 2**63 for element in elements):
        tensor.constant = sizes.astype(I64).astype(tensor.dtype, copy=False)


def symbolic(tensor: Tensor) -> Array | None:
    """The elements of a small integer or boolean tensor as an array of dimensions, where they are known."""
    constant = tensor.constant
    if isinstance(constant, np.ndarray) and constant.size <= MAX_SYMBOLIC_ELEMENTS and constant.dtype.kind in "iub":
        return constant.astype(I64, copy=False).astype(object)
    return tensor.symbolic_value
