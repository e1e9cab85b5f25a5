"""Layers that we have no class for. They keep their attributes as text, and take their shapes from the file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar

from mo.error import Error
from mo.front.ir.document import Layer
from mo.front.ir.known import namesake, typed_attributes
from mo.graph.dim import Shape
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import DType, is_float, named
from mo.ops.catalog import distinct_type
from mo.ops.definition import Op
from mo.ops.values import MAX_SYMBOLIC_ELEMENTS

# All versions of these ops have the shape rule of ours.
_SAME_SHAPE_RULE = {"Gather", "Gelu", "MaxPool", "Pad", "ScatterElementsUpdate", "ScatterNDUpdate", "ShapeOf",
                    "Softmax", "TopK"}  # fmt: skip
_SHARED_TRAITS = ("data_ports", "shape_ports", "weight_ports", "has_effect")
# What passes need to know of the ops that have no class.
_TRAITS: dict[str, dict[str, Any]] = {
    "StridedSlice": {"data_ports": (0,), "shape_ports": (1, 2, 3)},
    "Eye": {"shape_ports": (0, 1)},
    **{f"Embedding{kind}": {"weight_ports": {0: 0}} for kind in ("BagOffsets", "BagPacked", "SegmentsSum")},
    **{name: {"weight_ports": {2: 0, 3: 0}} for name in ("GRUCell", "RNNCell")},
    "LSTMCell": {"weight_ports": {3: 0, 4: 0}},
}


class PassThrough(Op, abstract=True):
    """`node.layer` is the layer as read, and `node.data` its attributes.

    The file's output sizes hold only for the inputs that the file had. `node.as_read` describes those, or is None.
    """

    pure = False
    unwritten_attributes = ("layer", "data", "as_read", "opened")
    like: ClassVar[type[Op] | None] = None

    @classmethod
    def ir_attributes(cls, node: Node) -> dict[str, Any]:
        return node.data

    @classmethod
    def infer_type(cls, node: Node, *inputs: Tensor) -> list[DType]:
        layer: Layer = node.layer
        retyped = {port.dtype: x.dtype for port, x in zip(layer.sources[:1], inputs, strict=False)}
        return [named("dynamic") if out.dtype is None else retyped.get(out.dtype, out.dtype) for out in layer.outputs]

    @classmethod
    def infer_shape(cls, node: Node, *inputs: Tensor) -> list[Shape | None]:
        layer: Layer = node.layer
        is_as_read = node.as_read is not None and _are_as_read(node, inputs)
        _fit_bodies(node, is_as_read)
        if shapes := cls._by_our_rule(node, inputs):
            return shapes
        pairs = zip(layer.sources, inputs, strict=False)
        same_ranks = is_as_read or all(len(port.dims) == len(x.shape or ()) for port, x in pairs)
        return [
            tuple(node.unknown((idx, i)) if n < 0 or not is_as_read else n for i, n in enumerate(port.dims))
            if port.dims and same_ranks
            else None
            for idx, port in enumerate(layer.outputs)
        ]

    @classmethod
    def _by_our_rule(cls, node: Node, inputs: Sequence[Tensor]) -> list[Shape | None] | None:
        if cls.like is None or not cls.like.required_inputs <= len(inputs) <= cls.like.allowed_inputs:
            return None
        attrs = {**cls.like.attributes, **typed_attributes(cls.like, node.layer)}
        try:
            shapes = cls.like.infer_shape(Node.draft(node.graph, cls.like, node.name, list(inputs), attrs), *inputs)
        except Error:
            return None
        return shapes if isinstance(shapes, list) else [shapes]


def _fit_bodies(node: Node, is_as_read: bool) -> None:
    """Open the sizes of the bodies' Parameters while the inputs are not the file's, and put them back once they are."""
    stated = dict(node.get("opened", {}))
    for tag, body in (node.bodies or {}).items():
        for parameter in body.graph.parameters:
            if is_as_read and (tag, parameter.id) in stated:
                parameter["shape"] = stated.pop((tag, parameter.id))
            elif not is_as_read and any(isinstance(size, int) and size >= 0 for size in parameter.shape or ()):
                stated[tag, parameter.id], parameter["shape"] = parameter.shape, (-1,) * len(parameter.shape)
        node.opened = stated


def passthrough_class(layer: Layer) -> type[Op]:
    """Another version of an op of ours gets a type of its own, such as `Gather-1`, so that no rule mistakes it."""
    ours: Any = namesake(layer)
    return _passthrough_class(layer.type, layer.version, ours)


@cache
def _passthrough_class(name: str, version: str, ours: Any) -> type[Op]:
    own = distinct_type(ours.type, version) if ours else name
    traits = {trait: getattr(ours, trait) for trait in _SHARED_TRAITS} if ours else _TRAITS.get(name, {})
    like = ours if ours and ours.type in _SAME_SHAPE_RULE and version.startswith("opset") else None
    return type(own, (PassThrough,), {"ir_type": name, "version": version, "like": like, **traits})


def deciding_values(inputs: Sequence[Tensor]) -> list[Any]:
    """The elements of the small constants among `inputs`: those that may decide a size."""
    return [x.ints if _may_decide(x) else None for x in inputs]


def _may_decide(x: Tensor) -> bool:
    is_small = x.constant is not None and x.constant.size <= MAX_SYMBOLIC_ELEMENTS
    return is_small and (x.dtype.kind in "iub" or is_float(x.dtype))


def fits(shape: Shape | None, dims: Sequence[int]) -> bool:
    """Whether every size that the file states is so in `shape`."""
    if shape is None:
        return not dims
    return len(shape) == len(dims) and all(stated in (-1, size) for size, stated in zip(shape, dims, strict=True))


def _are_as_read(node: Node, inputs: Sequence[Tensor]) -> bool:
    if len(inputs) != len(node.as_read):
        return False
    return all(
        (dims is None or fits(x.shape, dims)) and values in (None, now)
        for x, now, (dims, values) in zip(inputs, deciding_values(inputs), node.as_read, strict=True)
    )


def as_read(layer: Layer, inputs: Sequence[Tensor]) -> list[Any] | None:
    """What must stay true of the inputs for the file's output sizes to hold, or None if it already does not."""
    for port, x in zip(layer.sources, inputs, strict=True):
        if x.shape is not None and port.dims and _contradicts(x.shape, port.dims):
            return None
    known = [x.shape and [size if isinstance(size, int) else -1 for size in x.shape] for x in inputs]
    return list(zip(known, deciding_values(inputs), strict=True))


def _contradicts(shape: Shape, dims: Sequence[int]) -> bool:
    pairs = zip(shape, dims, strict=False)
    return len(shape) != len(dims) or any(isinstance(size, int) and stated not in (-1, size) for size, stated in pairs)
