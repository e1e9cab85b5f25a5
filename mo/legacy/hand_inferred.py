"""Ops in the Model Optimizer's form, whose `infer(node)` sets shapes and values through ports or data nodes."""

from __future__ import annotations

from functools import cache
from typing import Any

from mo.error import Error, UnsupportedError
from mo.graph.data_node import lending_shapes
from mo.graph.dim import Dim, Expr, Shape
from mo.graph.node import Node
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.middle.input_sizes import showing_numbers
from mo.ops.catalog import distinct_type
from mo.ops.definition import Op

# Stand-ins for unknown sizes: multiples of every small divisor, and unrelated from one trial to the next.
_TRIAL_SIZES = (lambda serial: 5040 * (serial + 2), lambda serial: 55440 * (serial * serial + 7))


class HandInferred(Op, abstract=True):
    """`node.factory` is the Op object that made the node. One without `infer` stands in until a pass replaces it."""

    pure = False

    @classmethod
    def update(cls, node: Node) -> None:
        inputs = [source for source in node.inputs if source is not None]
        for source in inputs:
            node.graph.apply_facts(source)
        outer, node.graph.inferring = node.graph.inferring, node
        try:
            with showing_numbers(inputs, node.graph.meta.fixed_sizes):
                trials = [_trial(node, inputs, size) for size in _TRIAL_SIZES] if _unknown_sizes(inputs) else []
                _infer(node, inputs)
                shown = {x.shape: x for x in reversed(inputs)}
        finally:
            node.graph.inferring = outer
        for tensor in node.outputs:
            if trials:
                _keep_what_holds(tensor, [trial and (trial[0][tensor.idx], trial[1]) for trial in trials])
            if tensor.constant is None and tensor.shape in shown:  # so that it follows that input through `reshape()`
                tensor.shape = shown[tensor.shape].shape

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        check_writable(node)
        found = {}
        for entry in node.factory.backend_attrs():
            name, how = (entry, entry) if isinstance(entry, str) else entry
            if (value := how(node) if callable(how) else node.get(how)) is not None:
                found[name] = value
        return found


@cache
def hand_inferred_class(op: str, ir_type: str | None, version: str) -> type[Op]:
    name = ir_type or op
    members = {"op": op, "type": distinct_type(name, version), "ir_type": name, "version": version}
    return type(op, (HandInferred,), members)


def is_placeholder(node: Node) -> bool:
    return issubclass(node.definition, HandInferred) and node.get("infer") is None


def check_writable(node: Node) -> None:
    if issubclass(node.definition, HandInferred) and (is_placeholder(node) or not node.attrs.get("type")):
        lacks = "an 'infer' function" if node.attrs.get("type") else "a 'type' in the IR"
        raise UnsupportedError(f"no pass has replaced the op {node.op}, which lacks {lacks}")


def _infer(node: Node, inputs: list[Tensor]) -> None:
    for tensor in node.outputs:
        tensor.dtype = inputs[0].dtype if inputs else F32
        tensor.shape = tensor.constant = tensor.symbolic_value = None
    if type_infer := node.get("type_infer"):
        type_infer(node)
    if (infer := node.get("infer")) and all(source.shape is not None for source in inputs):
        with lending_shapes():
            infer(node)
    for tensor in node.outputs:
        if tensor.dtype is None:
            tensor.dtype = node.output.dtype


def _unknown_sizes(inputs: list[Tensor]) -> list[Dim]:
    return list(dict.fromkeys(size for x in inputs for size in x.shape or () if isinstance(size, Expr)))


def _trial(node: Node, inputs: list[Tensor], stand_in: Any) -> tuple[list[Shape | None], dict[Dim, Dim]] | None:
    """The output shapes with numbers for the unknown sizes, and the size that each number stands for."""
    numbers = {size: stand_in(serial) for serial, size in enumerate(_unknown_sizes(inputs))}
    shapes, attrs = {x: x.shape for x in inputs}, dict(node.attrs)
    try:
        for x, shape in shapes.items():
            x.shape = shape and tuple(numbers.get(size, size) for size in shape)
        _infer(node, inputs)
        return [tensor.shape for tensor in node.outputs], {number: size for size, number in numbers.items()}
    except (Error, AssertionError, ValueError):  # these sizes do not suit the op
        return None
    finally:
        node.__dict__ = attrs
        for x, shape in shapes.items():
            x.shape = shape


def _keep_what_holds(tensor: Tensor, trials: list[Any]) -> None:
    """`infer` sees -1 for an unknown size, and may compute on it. A number counts only if the trials agree on it."""
    tensor.constant = None
    if tensor.shape is None:
        return
    trials = [trial for trial in trials if trial]
    if any(shape is None or len(shape) != tensor.rank for shape, _ in trials):
        tensor.shape = None
        return
    sizes = []
    for axis, size in enumerate(tensor.dims):
        seen = {meanings.get(shape[axis], shape[axis]) for shape, meanings in trials} or {size}
        agreed = seen.pop()
        holds = not seen and (isinstance(agreed, Expr) or agreed == size)
        sizes.append(agreed if holds else tensor.node.unknown((tensor.idx, axis)))
    tensor.shape = tuple(sizes)
