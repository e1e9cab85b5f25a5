"""Tells what the inputs of a decoder are, and their axes, by where they show in its first attention."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from mo.graph.dim import Call, Dim, Shape, Symbol, atoms_of, broadcast, hinted, if_zero
from mo.graph.facts import Facts
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.walk import carries_data, downstream, upstream, value_inputs
from mo.middle.input_sizes import declared_shape
from mo.middle.states import StateError, Step

from .caches import added_length
from .scores import FUSED


class Roles:
    """`inputs` are those that the first attention reads, beside the `stored` ones. `first` extends its cache.

    An axis gets a role only if it shows in the shape of the new keys or of the scores. Any other stays its own.
    """

    def __init__(self, first: Node, stored: Collection[Node], takes_one_token: bool) -> None:
        self._resolve, attention = first.graph.facts.resolve, _first_attention(first)
        scores = [x.dims for x in _scores(attention) if len(x.shape or ()) > 1]
        self._lengths = {*candidates(added_length(first))}
        self._lengths |= {size for dims in scores for size in candidates(self._resolve(dims[-2]))}
        shown = [*first.inputs[1].dims, *(size for dims in scores for size in dims[:-1])]
        self._shown = {atom for size in shown for atom in atoms_of(self._resolve(size))}
        self._add_equated(first.graph.facts)
        self._cached = {*atoms_of(self._resolve(first.inputs[0].dims[first.axis]))}

        self.inputs = [node for node in _inputs_behind(attention.output) if node not in stored]
        masking = [node for node in _inputs_behind(attention.output, "MatMul") if node not in stored]
        feeding = [node for node in _inputs_behind(first.inputs[1]) if node not in stored and len(node.shape) > 1]
        if not feeding:
            raise StateError(f"no input with a batch and a length feeds '{first.name}', which extends a cache")
        self.tokens = min(feeding, key=lambda node: (not self._shows(node), node in masking))
        shapes = [tuple(map(self._resolve, node.shape)) for node in (self.tokens, *feeding)]
        self._token_axis = next((axis for shape in shapes for axis in (1, 0) if shape[axis] in self._lengths), 1)
        shape = declared_shape(self.tokens) or ()
        batch, new = shape[1 - self._token_axis], shape[self._token_axis]
        self.step = Step(batch, 1 if takes_one_token or self._resolve(new) == 1 else new, Symbol("past"))

        masks = [node for node in masking if node is not self.tokens and self._may_be_mask(node)]
        self._short_masks = [node for node in masks if self._is_joined_to_the_past(node)]
        masks = [node for node in masks if node not in self._short_masks]
        self._masks = [node for node in masks if node not in feeding] or masks
        self.mask = self._masks[0] if len(self._masks) == 1 else None  # else which is which would be a guess

    def _add_equated(self, facts: Facts) -> None:
        """A size that an op has forced to equal another no longer shows, and neither do those that it was made of."""
        for call in (atom for atom in facts.bindings if isinstance(atom, Call)):
            size, parts = facts.resolve(call), facts.resolve_all(tuple(candidates(call)))
            if not self._lengths.isdisjoint(candidates(size)):
                self._lengths.update(parts)
            if not self._shown.isdisjoint(atoms_of(size)):
                self._shown.update(atom for part in facts.resolve_all(call.args) for atom in atoms_of(part))

    def tied_shape(self, node: Node, is_traced: bool) -> Shape:
        """The input's shape in the sizes of a step. A size that the file fixes gives way only to an equal one."""
        shape = declared_shape(node) or ()
        if node in self._masks and node is not self.mask:
            return shape

        def tied(axis: int, size: Dim) -> Dim:
            if (role := self._role(node, axis)) is None:
                return size
            is_open = isinstance(size, Symbol) and size.hint is None
            return role if is_open or hinted(size) == hinted(role) or (is_traced and role is self.step.new) else size

        return tuple(tied(axis, size) for axis, size in enumerate(shape))

    def _role(self, node: Node, axis: int) -> Dim | None:
        """Masks are [batch, keys] or [batch, 1, queries, keys]."""
        (batch, new, past), sizes = self.step, list(map(self._resolve, node.shape))
        if node is self.tokens:
            return new if axis == self._token_axis else None
        if isinstance(sizes[axis], int):
            return None
        if node is self.mask or node in self._short_masks:
            keys = past + new if node is self.mask else new
            return {len(sizes) - 2: new, 0: batch, len(sizes) - 1: keys}.get(axis)
        if sizes[axis] in self._lengths:
            return new
        if sizes[axis] not in self._shown:
            return None
        if len(sizes) == 1 or not self._lengths.isdisjoint(sizes):
            return batch
        return {self._token_axis: new, 1 - self._token_axis: batch}.get(axis)

    def _shows(self, node: Node) -> bool:
        """Whether both of an input's first axes may be those of the new tokens."""
        return all(size in self._shown or size in self._lengths for size in map(self._resolve, node.shape[:2]))

    def _may_be_mask(self, node: Node) -> bool:
        last = self._resolve(node.shape[-1]) if len(node.shape) > 1 else 0
        return last not in self._lengths and not isinstance(hinted(last), int)

    def _is_joined_to_the_past(self, mask: Node) -> bool:
        """Whether the model itself puts the columns of the cached tokens before those of this mask."""
        ports = downstream(mask.outputs, lambda port: carries_data(port) or port.node.type == "Convert")
        before = (port.node.inputs[0] for port in ports if port.node.type == "Concat" and port.idx == 1)
        return any(x.shape and not self._cached.isdisjoint(atoms_of(self._resolve(x.dims[-1]))) for x in before)


def candidates(size: Dim) -> Iterator[Dim]:
    """The sizes that `size` is one of."""
    if isinstance(size, Call) and size.function in (broadcast, if_zero):
        for part in size.args if size.function is broadcast else size.args[:1]:
            yield from candidates(part)
    else:
        yield size


def _inputs_behind(x: Tensor, *barriers: str) -> list[Node]:
    """The inputs of known rank whose values, and not just sizes, reach `x` by way of no such op."""

    def through(node: Node) -> list[Tensor]:
        is_fused = barriers and node.type == FUSED
        return [] if node.is_op(*barriers) else node.inputs[3:] if is_fused else value_inputs(node)

    behind = set(upstream([x], through))
    return [node for node in x.node.graph.parameters if node.output in behind and node.shape is not None]


def _first_attention(concat: Node) -> Node:
    """The Softmax or fused op that is the first to read the cache, or else the Concat itself."""
    attention = ("Softmax", FUSED)
    reached = {
        port.node for port in downstream(concat.outputs, lambda port: not port.node.is_op(*attention, "ShapeOf"))
    }
    return next((node for node in concat.graph.ordered() if node in reached and node.is_op(*attention)), concat)


def _scores(attention: Node) -> list[Tensor]:
    """The tensors whose axes, but for the last, are the batch, the heads and the queries."""
    return [] if attention.type == "Concat" else [attention.inputs[0], *attention.inputs[3:4]]
