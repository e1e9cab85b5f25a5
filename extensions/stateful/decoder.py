"""Turns a decoder's caches into state, in the form that the runtime fuses with attention.

    ReadValue -> Gather(beam_idx) -> Concat(past, new) -> Assign
                                                       -> [repeat the heads] -> ScaledDotProductAttention

Nothing else may read these, so all lengths come from the inputs.
"""

from __future__ import annotations

from collections.abc import Sequence

from mo.graph.dim import Dim, Shape, hinted
from mo.graph.graph import Graph, Node
from mo.graph.port import Tensor
from mo.graph.rt_info import info
from mo.graph.types import I32, DType, bits
from mo.graph.walk import downstream
from mo.lowering.operands import cast
from mo.middle.states import BEAMS, Pair, StateError, States
from mo.ops.builder import Builder

from ..middle.reshapes import reshape_to
from ..middle.size_expressions import UnbuildableError
from .attention import Attention, AttentionReader, Stored, UnfusableError
from .caches import Cache, cache_of, length_axis, returns_what_it_reads
from .carried import Carried
from .masks import Masks
from .step_sizes import StepSizes
from .ties import Ties
from .variables import output_name, read, store, variable_name

_NOT_PAGED = "keep_out_of_paged_attention"


def make_stateful(graph: Graph, states: States) -> None:
    pending, states.pending = states.pending, None
    caches = []
    for parameter in pending.caches:
        if not (cache := cache_of(parameter)) or not returns_what_it_reads(cache, pending.ties.step):
            raise StateError(f"the cache '{parameter.output.label}' is not returned as it is read")
        caches.append(cache)
    try:
        _Decoder(graph, states, pending.ties, caches, pending.carried).rewrite()
    except UnbuildableError:
        raise StateError("the sizes of the caches do not follow from those of the other inputs") from None


class _Decoder:
    def __init__(self, graph: Graph, states: States, ties: Ties, caches: list[Cache], carried: list[Carried]) -> None:
        self.graph, self.states, self.ties, self.step, self.caches = graph, states, ties, ties.step, caches
        self.carried = carried
        self.b = b = Builder(graph, "state")
        stored = {cache.parameter for cache in caches}
        self.sizes = StepSizes(b, [ties.tokens, *(node for node in graph.parameters if node not in stored)])
        self.names = {
            concat: variable_name(cache.parameter, cache.result) + (f".{place}" if place else "")
            for cache in caches
            for place, concat in enumerate(cache.extensions)
        }
        self.reader = AttentionReader(graph, self.step, caches)
        self.masks = Masks(self.sizes, self.step, ties.mask)
        self.beams = b.parameter(BEAMS, I32, (self.step.batch,))
        self.knows_past = ties.mask is not None
        if self.knows_past:
            total, new = map(self.sizes.scalar, (self.step.past + self.step.new, self.step.new))
            self.sizes.offer_value(b.Subtract(total, new))

    def rewrite(self) -> None:
        graph, layers = self.graph, self._read_layers()
        kept = {stored.concat: stored for found in layers.values() if found for stored in (found.keys, found.values)}
        pasts = {concat: self._past(concat, kept.get(concat)) for concat in self.names}
        for node in self._measuring_nodes():
            self.b.name = node.name
            shape = self.sizes.of(tuple(map(self._known, node.inputs[0].dims)))
            graph.replace(node.output, cast(self.b, shape, node.output.dtype))
        for layer, found in layers.items():
            if found:
                self._fuse(layer, found, pasts)
        for concat, name in self.names.items():
            if concat not in kept:
                concat.in_port(0).set_source(pasts[concat])
                store(self.b, name, concat.output)
        for cache in self.caches:
            x = cache.parameter.output
            self.states.pairs.append(Pair(x.label, output_name(cache.result), x.dims))
            graph.remove(cache.result)
        for state in self.carried:
            self._carry(state)
        if self.ties.mask and (self.carried or not self.masks.are_plain or not all(layers.values())):
            self._keep_out_of_paged_attention(self.ties.mask.output)
        graph.clean_up()
        for cache in self.caches:
            if cache.parameter.output.readers:
                raise StateError(f"the cache '{cache.parameter.output.label}' is also read before it is extended")
            graph.remove(cache.parameter)
        self._advise_the_runtime()

    def _read_layers(self) -> dict[Node, Attention | None]:
        layers: dict[Node, Attention | None] = {}
        for layer in self.reader.layers():
            try:
                layers[layer] = self.reader.read(layer)
            except UnfusableError as reason:
                layers[layer], self.states.unfused[layer.name] = None, str(reason)
        return layers

    def _measuring_nodes(self) -> list[Node]:
        """The ShapeOf nodes on the caches, and on all that is as long as they are."""
        facts, past = self.graph.facts, self.step.past
        lengths = set(facts.resolve_all((past, past + self.step.new)))
        starts = [cache.parameter.output for cache in self.caches]
        reached = downstream(
            starts, lambda port: any(lengths & set(facts.resolve_all(x.shape or ())) for x in port.node.outputs)
        )
        return [port.node for port in reached if port.node.type == "ShapeOf" and port.node.output.readers]

    def _known(self, size: Dim) -> Dim:
        """A size that only the caches have, and that the file fixes, is that number."""
        try:
            self.sizes.scalar(size)
        except UnbuildableError:
            return hinted(size)
        return size

    def _past(self, concat: Node, stored: Stored | None) -> Tensor:
        """The state that a Concat extends, in the order of the beams."""
        b, new = self.b, concat.inputs[1]
        b.name = concat.name
        if stored:
            shape: Shape = (self.step.batch, stored.heads, 0, stored.width)
            batch_axis, axis = 0, 2
        else:
            axis = length_axis(concat)
            batch_axis = self._batch_axis(concat)
            sizes = enumerate(map(hinted, new.dims))
            shape = tuple(0 if at == axis else self.step.batch if at == batch_axis else size for at, size in sizes)
        state = self._zeros_at_first(self.names[concat], new.dtype, shape, (axis, batch_axis))
        if not self.knows_past:
            self.graph.facts.equate(state.dims[axis], self.step.past)
            self.sizes.offer_shape(state)
            self.knows_past = True
        return b.Gather(state, self.beams, batch_axis)

    def _carry(self, carried: Carried) -> None:
        parameter, result, first_sizes = carried
        b, x, name = self.b, parameter.output, variable_name(parameter, result)
        b.name, batch_axis = parameter.name, first_sizes.index(None)
        shape = tuple(self.step.batch if size is None else size for size in first_sizes)
        varying = [axis for axis, size in enumerate(first_sizes) if size == 0]
        self.states.pairs.append(Pair(x.label, output_name(result), shape))
        self.graph.replace(x, b.Gather(self._zeros_at_first(name, x.dtype, shape, varying), self.beams, batch_axis))
        store(b, name, result.inputs[0])
        self.graph.remove(result)
        self.graph.remove(parameter)

    def _zeros_at_first(self, name: str, dtype: DType, shape: Shape, varying: Sequence[int]) -> Tensor:
        """A state that starts with this shape, and may change along its open axes and the `varying` ones."""
        zeros = self.b.Broadcast(self.b.const(0, dtype), self.sizes.of(shape))
        return read(self.b, name, zeros, tuple(-1 if axis in varying else size for axis, size in enumerate(shape)))

    def _batch_axis(self, concat: Node) -> int:
        facts, axis = self.graph.facts, length_axis(concat)
        sizes, batch = facts.resolve_all(concat.inputs[1].dims), facts.resolve(self.step.batch)
        for at, size in enumerate(sizes):
            if at != axis and size == batch:
                return at
        raise StateError(f"no axis of the cache that '{concat.name}' extends is the batch, so beams cannot move")

    def _fuse(self, layer: Node, found: Attention, pasts: dict[Node, Tensor]) -> None:
        b, (batch, new, _) = self.b, self.step
        b.name = layer.name
        keys, values = (self._present(x, pasts[x.concat], found.heads) for x in (found.keys, found.values))
        query = cast(b, self._reshaped(found.query, (batch, found.heads, new, found.keys.width)), keys.dtype)
        mask = self.masks.of(found.terms, found.heads, keys.dtype)
        fused = b.ScaledDotProductAttention(query, keys, cast(b, values, keys.dtype), mask, found.scale)
        fused.node.name = found.result.node.name
        self.graph.replace(found.result, cast(b, self._reshaped(fused, found.result.dims), found.result.dtype))
        self.states.fused += 1

    def _present(self, stored: Stored, past: Tensor, heads: int) -> Tensor:
        """Extend and store a cache, and repeat each of its heads for the queries that share it."""
        b, (batch, new, _) = self.b, self.step
        part = b.Transpose(stored.concat.inputs[1], list(stored.order))
        present = b.Concat(past, self._reshaped(part, (batch, stored.heads, new, stored.width)), axis=2)
        store(b, self.names[stored.concat], present)
        if heads == stored.heads:
            return present
        repeated = b.Broadcast(b.Unsqueeze(present, [2]), [1, 1, heads // stored.heads, 1, 1], mode="bidirectional")
        return b.Reshape(repeated, [0, heads, -1, stored.width])

    def _reshaped(self, x: Tensor, shape: Shape) -> Tensor:
        if x.rank == len(shape) == 4:
            return x
        shape = self.graph.facts.resolve_all(shape)
        return reshape_to(self.b, x, shape) or self.b.Reshape(x, self.sizes.of(shape), special_zero=False)

    def _keep_out_of_paged_attention(self, mask: Tensor) -> None:
        """openvino-genai prefers an attention that drops the mask, and with it any window or bias, in silence.

        It gives that up if more than attention reads the mask. So the tokens take their batch size from there.
        """
        tokens, b = self.ties.tokens.output, self.b.annotated(workarounds=(_NOT_PAGED,))
        b.name, b.simplify = tokens.label, False
        readers = [port for port in tokens.readers if port.node.type != "ShapeOf"]
        ones = [1] * (tokens.rank - 1)
        rows = b.Concat(b.Gather(b.ShapeOf(mask), [0], 0), ones, axis=0)
        if tokens.dims[0] == mask.dims[0]:
            self.graph.replace(tokens, b.Broadcast(tokens, rows, mode="bidirectional"), readers)

    def _advise_the_runtime(self) -> None:
        """By default it keeps the cache in 8 bits, which suits only weights that are as coarse."""
        weights = (node.output for node in self.graph.of_type("Const") if len(node.output.dims) > 1)
        is_quantized = any(bits(x.dtype) <= 8 and x.dtype.kind != "b" for x in weights)
        options = {"ACTIVATIONS_SCALE_FACTOR": "8.0", **({} if is_quantized else {"KV_CACHE_PRECISION": "f16"})}
        self.graph.meta.rt_info = [
            info("runtime_options", options),
            *self.graph.meta.rt_info,
        ]  # users' entries win
