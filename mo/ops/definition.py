"""The base of every op: one declaration that inference, folding, and the IR reader and writer all work from."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from mo.error import Error, UnknownRankError
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float, short_name
from mo.graph.weights import MAX_RANK
from mo.ops.values import infer_values
from mo.wording import counted

# Our own ops by their names. `mo.ops.catalog` fills it, by importing the families.
BUILT_IN: dict[str, type[Op]] = {}


EVERY_PORT = range(sys.maxsize)


class Op:
    """The definition of an op.

    A subclass declares:
      type, version  its name and opset in the IR; the name defaults to the class's
      op             another name that patterns may use
      attributes     the IR attributes and their defaults, whose Python types say how each is written and read;
                     `unwritten_attributes` names any others
      choices        for each attribute that is an enumeration, its values
      same_type      the inputs that share one element type, which the output has by default
      infer_shape    the shape rule, whose parameters also declare the inputs; infer_type where the default is wrong
      evaluate       optionally, the numpy computation, by which the op folds
      expand         for an op that the IR lacks: `expand(b, node, *inputs)` builds it from others

    Its traits are what passes ask in place of its name:
      data_ports         the inputs whose elements reach the outputs unchanged: moved, picked or repeated
      shape_ports        the inputs whose values decide an output's shape
      weight_ports       the inputs that take weights, each with the first of a weight's two axes of channels
      axes_port          the input that names the axes along which it works
      by_element         each element of the output follows from the inputs' elements at its place
      keeps_order        it changes nothing but the shape
      makes_view         `evaluate` copies nothing
      evaluates_symbols  `evaluate` also works on a first input of symbolic sizes
      pure               False where equal inputs may give different outputs
      has_effect         it stays in the graph though nothing reads it
      only_written       it serves to write the op, and no rule asks for it by name. So a layer that is read, or a
                         user's op, may have its type; such a layer passes through

    A rule with several outputs returns a list. Using `x.dims` or `x.rank` on an input of unknown rank gives outputs
    of unknown rank.

    The docstring of a built-in op is its help. `python -m tests.op_reference` brings a new or changed one to the
    reference and to the builder's stubs.
    """

    type: ClassVar[str]
    op: ClassVar[str]
    ir_type: ClassVar[str]
    version: ClassVar[str] = "opset1"
    attributes: ClassVar[dict[str, Any]] = {}
    choices: ClassVar[Mapping[str, Sequence[str]]] = {}
    unwritten_attributes: ClassVar[tuple[str, ...]] = ()
    same_type: ClassVar[Sequence[int]] = (0,)
    data_ports: ClassVar[Sequence[int]] = ()
    shape_ports: ClassVar[Sequence[int]] = ()
    weight_ports: ClassVar[dict[int, int]] = {}
    axes_port: ClassVar[int | None] = None
    by_element: ClassVar[bool] = False
    keeps_order: ClassVar[bool] = False
    evaluates_symbols: ClassVar[bool] = False
    has_effect: ClassVar[bool] = False
    only_written: ClassVar[bool] = False
    makes_view: ClassVar[bool] = False
    pure: ClassVar[bool] = True
    evaluate: ClassVar[Any] = None
    expand: ClassVar[Any] = None
    is_family: ClassVar[bool] = True
    is_built_in: ClassVar[bool] = True
    declared_type: ClassVar[str | None] = None
    required_inputs: ClassVar[int] = 0
    allowed_inputs: ClassVar[int] = sys.maxsize

    def __init_subclass__(cls, abstract: bool = False) -> None:
        own = vars(cls)
        cls.declared_type = own.get("type")
        cls.type = cls.declared_type or cls.__name__
        cls.op, cls.ir_type = own.get("op", cls.type), own.get("ir_type", cls.type)
        if "infer_shape" in own:
            rule = own["infer_shape"].__func__
            declared = rule.__code__.co_argcount - 2
            cls.required_inputs = declared - len(rule.__defaults__ or ())
            cls.allowed_inputs = sys.maxsize if rule.__code__.co_flags & 4 else declared  # 4: it takes *inputs
        cls.is_family, cls.is_built_in = abstract, cls.__module__.rpartition(".")[0] == "mo.ops"
        if cls.is_built_in and not abstract:
            BUILT_IN[cls.type] = BUILT_IN[cls.op] = cls

    # What a subclass defines

    @classmethod
    def infer_shape(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        raise Error(f"the op {cls.op} defines no infer_shape")

    @classmethod
    def infer_type(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        return inputs[cls.same_type[0]].dtype

    @classmethod
    def infer_symbolic_value(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        """The elements of a small integer output as an array of dimensions, or None."""
        if (
            cls.evaluates_symbols
            and all(x.constant is not None for x in inputs[1:])
            and inputs[0].symbolic_value is not None
        ):
            return cls.evaluate(node, inputs[0].symbolic_value, *[x.value for x in inputs[1:]])
        return None

    @classmethod
    def folds(cls, node: Node, *inputs: Any, **_: Any) -> bool:
        """Whether constant inputs should give a constant output."""
        return True

    @classmethod
    def is_noop(cls, node: Node, *inputs: Any, **_: Any) -> bool:
        """Whether the output is proved to be the first input."""
        return False

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        return {name: node.attrs[name] for name in cls.attributes}

    # Inference

    @classmethod
    def update(cls, node: Node) -> None:
        """Infer the types, shapes and values of a node's outputs."""
        graph = node.graph
        inputs = [source for source in node.inputs if source is not None] if None in node.inputs else node.inputs
        cls._check_inputs(inputs)
        for source in inputs:
            if source.facts_applied != len(graph.facts.bindings):
                graph.apply_facts(source)
        dtypes = cls.infer_type(node, *inputs)
        try:
            shapes = cls.infer_shape(node, *inputs)
        except UnknownRankError:
            shapes = None
        if not isinstance(dtypes, list):
            dtypes, shapes = [dtypes], [shapes]
        for idx, dtype in enumerate(dtypes):
            tensor, shape = node.out_port(idx), shapes and shapes[idx]
            if shape and len(shape) > MAX_RANK:
                raise Error(f"a rank of {len(shape)} is over the limit of {MAX_RANK}")
            tensor.dtype, tensor.shape = dtype, shape and graph.facts.resolve_all(shape)
            tensor.constant = tensor.symbolic_value = None
            tensor.facts_applied = len(graph.facts.bindings)
        infer_values(node, inputs)

    @classmethod
    def _check_inputs(cls, inputs: list[Tensor]) -> None:
        if not cls.required_inputs <= len(inputs) <= cls.allowed_inputs:
            raise cls._wrong_count(len(inputs))
        if len(cls.same_type) > 1:
            first = inputs[cls.same_type[0]].dtype
            for idx in cls.same_type:
                if idx >= len(inputs):
                    break
                if inputs[idx].dtype != first:
                    operands = [x for place, x in enumerate(inputs) if place in cls.same_type]
                    _adapt_constants(operands)
                    if len(names := dict.fromkeys(short_name(x.dtype) for x in operands)) > 1:
                        raise Error(f"the element types {' and '.join(names)} differ")
                    break

    @classmethod
    def _wrong_count(cls, count: int) -> Error:
        code, message = cls.infer_shape.__code__, f"{cls.type} cannot take {counted(count, 'input')}"
        if names := code.co_varnames[2 : code.co_argcount]:
            message += f"; it takes {', '.join(names)}"
        if count > cls.allowed_inputs and cls.attributes:
            message += f"; its attributes ({', '.join(cls.attributes)}) are keywords"
        return Error(message)


def _adapt_constants(operands: list[Tensor]) -> None:
    """A constant made by hand takes the element type of the operands that it must agree with, if its values allow."""
    dtype = next((x.dtype for x in operands if not x.node.meta.adapts), operands[0].dtype)
    for x in operands:
        if x.dtype != dtype and x.node.meta.adapts and sum(not port.node.state for port in x.readers) <= 1:
            value = x.node.value.astype(dtype)
            if is_float(dtype) or (value == x.node.value).all():
                x.node.value = value
                x.node.definition.update(x.node)


def as_ints(array: Array) -> list[int]:
    return array.ravel().tolist()
