"""The builder: makes nodes as expressions, and infers, folds and de-duplicates as it goes."""

from __future__ import annotations

import copy
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from mo.error import Error
from mo.graph.dim import Shape
from mo.graph.graph import Graph
from mo.graph.meta import PLAIN, Meta
from mo.graph.node import FRESH, Body, Node
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, STRING, DType
from mo.graph.weights import Constant, Deferred
from mo.ops.attribute_checks import checked_attributes
from mo.ops.boundary import Const, Parameter, Result
from mo.ops.catalog import op_class
from mo.ops.definition import Op
from mo.ops.signatures import in_order

if TYPE_CHECKING:
    from typing_extensions import Self

    from mo.ops.stubs import OpMethods
else:
    from mo.ops.methods import OpMethods

_MAX_SHARED_ELEMENTS = 16
_MAX_TWIN_SEARCH = 64
_SHARED = Meta(shared=True)


class Builder(OpMethods):
    """`b.Add(x, 1)` makes an op by its IR name, with attributes as keywords, and returns its first output.

    `help(b.TopK)` shows an op's inputs and attributes. An operand is a tensor, an array, or a Python number or list.
    Numbers take the element type of the operands that they must agree with; elsewhere they are int64 or float32.

    What comes back may be a constant, the output of an equal node, or an operand, where the op does nothing. With
    `simplify=False` it is always a new node. New nodes are named `<name>/<op>`, and listed in `created`.

    meta              the annotations that new nodes get
    around, captured  in a body: the builder outside it, and what each outer tensor has become
    reasons           why the rule in hand has declined, if anyone is to be told
    """

    reasons: list[str] | None = None

    def __init__(self, graph: Graph, name: str = "", simplify: bool = True) -> None:
        self.graph, self.name, self.simplify = graph, name, simplify
        self.created: list[Node] = []
        self.meta = PLAIN
        self.around: Builder | None = None
        self.captured: dict[Tensor, Tensor] = {}

    def make(self, op: str | type[Op], /, *operands: Any, **attrs: Any) -> list[Tensor]:
        """Make a node and return all its outputs."""
        definition = op_class(op) if isinstance(op, str) else op
        bodies = attrs.pop("bodies", None)
        if attrs:
            try:
                attrs = checked_attributes(definition, attrs)
            except Error:  # some may be inputs
                operands, attrs = in_order(definition, operands, attrs)
                attrs = checked_attributes(definition, attrs)
        attrs = {**definition.attributes, **attrs}
        return self._make(definition, operands, attrs, self.meta, bodies)

    def rebuild(self, node: Node, /, *operands: Any, **changes: Any) -> Tensor:
        """Make a node like `node`, with its attributes and annotations, on other operands."""
        return self.rebuild_all(node, *operands, **changes)[0]

    def rebuild_all(self, node: Node, /, *operands: Any, **changes: Any) -> list[Tensor]:
        """`rebuild`, returning all the outputs."""
        attrs = {**node.attrs, **checked_attributes(node.definition, changes)}
        meta = node.meta if self.meta is PLAIN else node.meta._replace(**self.meta.changes())
        return self._make(node.definition, operands, attrs, meta, node.bodies)

    def annotated(self, **annotations: Any) -> Self:
        """This builder, but giving these annotations to each node that it makes: `b.annotated(precise=True)`."""
        twin = copy.copy(self)
        twin.meta = self.meta.updated(**annotations)
        return twin

    @property
    def explains(self) -> bool:
        """Whether a rule's reasons are wanted, as under `--log_level DEBUG`. Ask before working one out."""
        return self.reasons is not None

    def decline(self, reason: str, *args: object) -> Tensor | None:
        """None, for a rule to return with its reason: `return b.decline("the axis is {}", node.axis)`."""
        if self.reasons is not None:
            self.reasons.append(reason.format(*args) if args else reason)
        return None

    def nested(self) -> Self:
        """A builder for a new body. It takes the tensors of the graphs around it as operands too."""
        inner = copy.copy(self)
        inner.graph, inner.around, inner.created, inner.captured = Graph(self.graph), self, [], {}
        return inner

    def own(self, x: Tensor) -> Tensor:
        """`x` as a tensor of this graph. In a body, an outer constant is copied in, and anything else is fed."""
        if x.node.graph is self.graph or self.around is None:
            return x
        if x.constant is None:
            x = self.around.own(x)
        if x not in self.captured:
            is_fed = x.constant is None
            self.captured[x] = self.fed(x, x.shape) if is_fed else self.const(x.constant, name=x.node.name)
        return self.captured[x]

    def fed(self, like: Tensor, shape: Shape | None) -> Tensor:
        """A Parameter of a body, for values such as `like`."""
        parameter = self.parameter(like.node.name, like.dtype, shape)
        parameter.names = []
        return parameter

    def _make(
        self,
        definition: type[Op],
        operands: Sequence[Any],
        attrs: dict[str, Any],
        meta: Meta,
        bodies: dict[str, Body] | None,
    ) -> list[Tensor]:
        inputs = self._tensors(definition, operands)
        if self.graph.amend:
            inputs = self.graph.amend(self, definition, inputs, attrs)
        is_ready = True
        for source in inputs:
            if source.node.state and not source.node.refresh():
                is_ready = False
        if self.simplify and not bodies and (twin := find_twin(definition, inputs, attrs, meta)):
            if twin.state:
                twin.refresh()
            return list(twin.outputs)
        node = self._draft(definition, inputs, attrs)
        node.bodies, node.meta = bodies, meta
        if not is_ready:
            return [self._add(node).out_port(0)]
        definition.update(node)
        node.state = FRESH
        if self.simplify:
            if definition.is_noop(node, *inputs):
                return [inputs[0]]
            for tensor in node.outputs:
                if tensor.constant is not None:
                    return self._folded(node)
        return self._add(node).outputs[:]

    def _folded(self, node: Node) -> list[Tensor]:
        """A draft's outputs, with constants for those that are known."""
        if any(tensor.constant is None for tensor in node.outputs):
            self._add(node)
        return [tensor if tensor.constant is None else self.const(tensor.constant) for tensor in node.outputs]

    def const(self, value: Any, dtype: DType | None = None, name: str | None = None) -> Tensor:
        """A constant. Small ones are shared, so do not change one in place."""
        constant = value if type(value) is np.ndarray and dtype is None else _as_constant(value, dtype)
        key = None
        if self.simplify and isinstance(constant, np.ndarray) and constant.size <= _MAX_SHARED_ELEMENTS:
            key = (constant.dtype, constant.shape, constant.tobytes())
            known, value = self.graph.small_constants.get(key, (None, None))
            if known is not None and known.constant is value and known.node.meta.shared and known.node.alive:
                return known
        node = self._draft(Const, [], {"value": constant}, name)
        Const.update(node)
        node.state = FRESH
        if key is not None and isinstance(constant, np.ndarray) and constant.dtype != STRING:
            node.meta, self.graph.small_constants[key] = _SHARED, (node.output, constant)
        return self._add(node).output

    def parameter(self, name: str, dtype: DType, shape: Shape | None) -> Tensor:
        """A graph input. In `shape`, -1 stands for a new unknown size."""
        node = self._add(self._draft(Parameter, [], {"element_type": np.dtype(dtype), "shape": shape}, name))
        node.refresh()
        node.name, node.output.names = name, [name]
        return node.output

    def result(self, tensor: Tensor, name: str | None = None) -> Node:
        """A graph output."""
        attrs = {"output_names": [name] if name else []}
        node = self._add(self._draft(Result, [tensor], attrs, f"{name or tensor.node.name}/Result"))
        node.refresh()
        return node

    def _draft(self, op: type[Op], inputs: list[Tensor], attrs: dict[str, Any], name: str | None = None) -> Node:
        return Node.draft(self.graph, op, name or (f"{self.name}/{op.type}" if self.name else op.type), inputs, attrs)

    def _add(self, node: Node) -> Node:
        self.created.append(node)
        return self.graph.add(node)

    def _tensors(self, op: type[Op], operands: Sequence[Any]) -> list[Tensor]:
        inputs = list(operands)
        for idx, operand in enumerate(inputs):
            if type(operand) is not Tensor:
                if operand is None and _are_left_out(op, operands, idx):
                    return inputs[:idx]
                dtype = None
                if idx in op.same_type and not hasattr(operand, "dtype"):
                    peers = (x for i, x in enumerate(operands) if i in op.same_type and hasattr(x, "dtype"))
                    dtype = next((peer.dtype for peer in peers), None)
                inputs[idx] = self.const(operand, dtype)
            elif self.around is not None:
                inputs[idx] = self.own(operand)
        return inputs


def _are_left_out(op: type[Op], operands: Sequence[Any], first: int) -> bool:
    """Whether the operands from `first` on are all None, in places that the op names as optional."""
    is_optional = op.required_inputs <= first and op.allowed_inputs < sys.maxsize
    return is_optional and all(operand is None for operand in operands[first:])


def _as_constant(value: Any, dtype: DType | None) -> Constant:
    if isinstance(value, Deferred):
        return value
    if value is None:  # numpy would make an array of it
        raise TypeError("None is no operand")
    if type(value) in (list, tuple) and Tensor in map(type, value):
        raise Error("a list cannot hold tensors: give them one by one, or make a vector with mo.utils.shape.join")
    array = np.asarray(value, dtype)
    if dtype is None and not hasattr(value, "dtype") and array.dtype.kind in "fi":
        return array.astype(F32 if array.dtype.kind == "f" and array.size else I64, copy=False)
    return array


def find_twin(
    op: type[Op], inputs: list[Tensor], attrs: dict[str, Any], meta: Meta, other_than: Node | None = None
) -> Node | None:
    """A node that already computes this, found among the readers of the least-read input."""
    if not inputs or not op.pure:
        return None
    readers = inputs[0].readers
    for source in inputs:
        if len(source.readers) < len(readers):
            readers = source.readers
    for count, port in enumerate(readers):
        node = port.node
        if node.definition is op and node is not other_than and node.inputs == inputs and not node.bodies:
            if node.meta == meta and _same(node.__dict__, attrs):
                return node
        elif count > _MAX_TWIN_SEARCH:
            break
    return None


def _same(a: dict[str, Any], b: dict[str, Any]) -> bool:
    try:
        return a == b
    except ValueError:  # some are arrays
        return a.keys() == b.keys() and all(np.array_equal(a[key], b[key]) for key in a)
