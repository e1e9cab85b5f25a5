"""The base of every op: one declaration that inference, folding, and the IR reader and writer all work from."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextvars import ContextVar
from importlib import import_module
from typing import Any, ClassVar, NoReturn

from mo.error import Error, UnknownRankError
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float, short_name
from mo.graph.weights import MAX_RANK
from mo.ops.values import infer_values
from mo.plugins import submodules

# The families that nearly every model needs. The others load when an op is not found among these.
_COMMON_FAMILIES = ("boundary", "elementwise", "activation", "sizes", "reshaping", "slicing", "indexing", "reduction",
                    "matmul", "normalization", "convolution", "pooling")  # fmt: skip
# The modules that only give extensions their import paths.
_IMPORT_PATHS = ("broadcast", "concat", "const", "legacy", "reshape", "result", "shape", "squeeze", "strided_slice",
                 "unsqueeze")  # fmt: skip
_built_in: dict[str, type[Op]] = {}
# The ops of the extensions of the conversion that this thread is running.
USER_OPS: ContextVar[dict[str, type[Op]] | None] = ContextVar("USER_OPS", default=None)


class Op:
    """An op, and a factory for its nodes: `Concat(graph, {"axis": 1}).create_node([a, b])`.

    A subclass declares:
      type, version  its name and opset in the IR; the name defaults to the class's
      op             another name that patterns may use
      attributes     the IR attributes and their defaults, whose Python types say how each is written and read
      same_type      the inputs that share one element type, which the output has by default
      infer_shape    the shape rule, whose parameters also declare the inputs; infer_type where the default is wrong
      evaluate       optionally, the numpy computation, by which the op folds
      moves_data     that `evaluate` only rearranges elements, so that it also works on symbolic ones
      makes_view     that `evaluate` copies nothing
      expand         for an op that the IR lacks: `expand(b, node, *inputs)` builds it from others
      pure           False where equal inputs may give different outputs

    A rule with several outputs returns a list. Using `x.dims` or `x.rank` on an input of unknown rank gives outputs
    of unknown rank.
    """

    type: ClassVar[str]
    op: ClassVar[str]
    ir_type: ClassVar[str]
    version: ClassVar[str] = "opset1"
    attributes: ClassVar[dict[str, Any]] = {}
    same_type: ClassVar[Sequence[int]] = (0,)
    moves_data: ClassVar[bool] = False
    makes_view: ClassVar[bool] = False
    pure: ClassVar[bool] = True
    evaluate: ClassVar[Any] = None
    expand: ClassVar[Any] = None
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
        if abstract:
            return
        if cls.__module__.rpartition(".")[0] == "mo.ops":
            _built_in[cls.type] = _built_in[cls.op] = cls
            return
        if not any("version" in vars(base) for base in cls.__mro__[:-2]):
            cls.version = "extension"
        if find_op_class(cls.type):  # no rule may mistake it for ours
            cls.type += f"-{cls.version.removeprefix('opset')}"

    # What a subclass defines

    @classmethod
    def infer_shape(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        raise Error(f"the op {cls.op} defines no infer_shape")

    @classmethod
    def infer_type(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        return inputs[cls.same_type[0]].dtype

    @classmethod
    def infer_sizes(cls, node: Node, *inputs: Any, **_: Any) -> Any:
        """The elements of a small integer output as an array of dimensions, or None."""
        if cls.moves_data and all(x.constant is not None for x in inputs[1:]) and inputs[0].sizes is not None:
            return cls.evaluate(node, inputs[0].sizes, *[x.value for x in inputs[1:]])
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
            tensor.constant = tensor.sizes = None
            tensor.facts_applied = len(graph.facts.bindings)
        infer_values(node, inputs)

    @classmethod
    def _check_inputs(cls, inputs: list[Tensor]) -> None:
        if not cls.required_inputs <= len(inputs) <= cls.allowed_inputs:
            raise Error(f"{cls.type} cannot take {len(inputs)} inputs")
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

    # The factory

    def __init__(
        self, graph: Graph, attrs1: dict[str, Any] | None = None, attrs2: dict[str, Any] | None = None
    ) -> None:
        self.graph = graph
        self.attrs = {**self.attributes, **(attrs1 or {}), **(attrs2 or {})}

    def create_node(self, inputs: Sequence[Any] | None = None, attrs: dict[str, Any] | None = None) -> Node:
        """Add a node. Inputs are nodes, ports or (node, port number) pairs, and may be wired later."""
        from mo.ops.legacy.factory import create_node

        return create_node(self, inputs or (), attrs or {})

    def create_node_with_data(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise Error("there are no data nodes: write create_node(inputs), and use its out_port(0) and out_port(0).data")

    @classmethod
    def update_node_stat(cls, node: Node, attrs: dict[str, Any] | None = None) -> None:
        """Make `node` one of this op, in place."""
        from mo.ops.legacy.factory import retype_node

        retype_node(cls(node.graph, attrs or {}), node)

    @classmethod
    def declares_inference(cls) -> bool:
        """False for an op in the Model Optimizer's form, which has `infer(node)` and `supported_attrs()` instead."""
        return any("infer_shape" in vars(base) or "update" in vars(base) for base in cls.__mro__[:-2])

    def supported_attrs(self) -> list[Any]:
        return []

    def backend_attrs(self) -> list[Any]:
        """What such an op writes to the IR: names of attributes, or (name, function of the node) pairs."""
        return self.supported_attrs()

    @staticmethod
    def get_op_class_by_name(name: str) -> type[Op]:  # type: ignore[valid-type]
        return (USER_OPS.get() or {}).get(name) or op_class(name)


def _adapt_constants(operands: list[Tensor]) -> None:
    """A constant made by hand takes the element type of the operands that it must agree with, if its values allow."""
    dtype = next((x.dtype for x in operands if not x.node.get("adapts")), operands[0].dtype)
    for x in operands:
        if x.dtype != dtype and x.node.get("adapts") and sum(not port.node.state for port in x.readers) <= 1:
            value = x.node.value.astype(dtype)
            if is_float(dtype) or (value == x.node.value).all():
                x.node.value = value
                x.node.definition.update(x.node)


def find_op_class(name: str) -> type[Op] | None:
    if name not in _built_in:
        for family in _COMMON_FAMILIES:
            import_module(f"mo.ops.{family}")
            if name in _built_in:
                break
        else:
            submodules("mo.ops", _IMPORT_PATHS)
    return _built_in.get(name)


def built_in_ops() -> set[type[Op]]:
    submodules("mo.ops", _IMPORT_PATHS)
    return set(_built_in.values())


def op_class(name: str) -> type[Op]:
    found = find_op_class(name)
    if found is None:
        raise Error(f"there is no op named {name}")
    return found


def as_ints(array: Array) -> list[int]:
    return array.ravel().tolist()
