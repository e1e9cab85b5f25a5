"""Finds the attention layers that read a decoder's caches, in whatever form they were exported."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from mo.graph.dim import hinted
from mo.graph.graph import Graph, Node
from mo.graph.port import InPort, Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import NEARBY, data_inputs, downstream, upstream
from mo.middle.matching import affine_step, made_by
from mo.middle.states import Step

from .caches import Cache, added_length, length_axis
from .scores import FUSED, Scores, Term, keeps_rows, readings
from .trial import StepTrial, UnknowableError

_TRIAL_SIZES = (2, 3, 4)


class UnfusableError(Exception):
    """Why an attention layer cannot be fused with its caches."""


class Stored(NamedTuple):
    """Keys or values. The Concat's axes, in this `order`, reshape to [batch, heads, tokens, width]."""

    concat: Node
    order: tuple[int, ...]
    heads: int
    width: int


class Attention(NamedTuple):
    """`result` is softmax(query @ keys.T * scale, with the terms) @ values, for `heads` heads of queries."""

    query: Tensor
    keys: Stored
    values: Stored
    heads: int
    scale: float
    terms: tuple[Term, ...]
    result: Tensor


class AttentionReader:
    def __init__(self, graph: Graph, step: Step, caches: Sequence[Cache]) -> None:
        self._graph, self._step = graph, step
        self._concats = {concat for cache in caches for concat in cache.extensions}
        self._returned = {cache.result for cache in caches}

    def layers(self) -> list[Node]:
        """The Softmax, or the fused op, of each attention over a cache."""
        return [node for node in self._graph.ordered() if (values := _values_of(node)) and self._concat_behind(values)]

    def read(self, node: Node) -> Attention:
        """Raises UnfusableError."""
        try:
            found = self._read_fused(node) if node.type == FUSED else self._read_spelled(node)
        except UnknowableError:
            raise UnfusableError("the sizes of its keys or values are not known") from None
        if found.keys.concat is found.values.concat or found.keys.heads != found.values.heads:
            raise UnfusableError("its keys and values are not two caches with the same heads")
        for stored in (found.keys, found.values):
            self._check_private(stored.concat, found.result)
        return found._replace(result=_past_the_guard(found.result))

    def _read_fused(self, node: Node) -> Attention:
        query, key, value, mask, factor = [*node.inputs, None, None][:5]
        assert query and key and value
        width = hinted(query.dims[-1])
        scale = factor.scalar if factor else width**-0.5 if isinstance(width, int) else None
        if scale is None or node.causal or len(node.inputs) > 5:
            raise UnfusableError("its scale is computed, or it has a mask or a sink of the runtime's own")
        terms = () if mask is None else (Term(mask, shows=None if is_float(mask.dtype) else True),)
        return self._attention(query, key, False, value, Scores(node.output, scale, terms), node.output)

    def _read_spelled(self, softmax: Node) -> Attention:
        logits, weighing = softmax.inputs[0], _weighing(softmax)
        assert weighing
        if logits.shape is None or softmax.axis not in (-1, logits.rank - 1):
            raise UnfusableError("its Softmax is not over the keys")
        found = list(readings(logits))
        for scores in found:
            if (product := made_by(scores.source, "MatMul")) and self._concat_behind(product.inputs[1]):
                if product.transpose_a or weighing.transpose_a or weighing.transpose_b:
                    raise UnfusableError("its queries or values are transposed")
                query, key = product.inputs
                return self._attention(query, key, not product.transpose_b, weighing.inputs[1], scores, weighing.output)
        obstacle = next((s.source.node for s in found if len(s.source.shape or ()) == logits.rank), logits.node)
        raise UnfusableError(f"its scores pass through {obstacle.type} '{obstacle.name}'")

    def _attention(
        self, query: Tensor, key: Tensor, is_turned: bool, value: Tensor, scores: Scores, result: Tensor
    ) -> Attention:
        trial, scale = StepTrial(self._graph, self._step, _TRIAL_SIZES), scores.scale
        while (step := affine_step(query)) and not step.offset:
            query, scale = step.base, scale * step.scale
        if query.rank not in (3, 4) or result.shape is None:
            raise UnfusableError(f"its queries have {query.rank} axes")
        *rows, tokens, _ = trial.numbers(query.dims)
        heads, rest = divmod(math.prod(rows), trial.batch)
        if rest or tokens != trial.new or (query.rank == 4 and rows[0] != trial.batch):
            raise UnfusableError("its queries are not laid out by batch, head and token")
        if any(len(term.tensor.shape or ()) > 4 for term in scores.terms):
            raise UnfusableError("its mask has more than 4 axes")
        keys, key_scale = self._stored(trial, key, is_turned, heads)
        values, value_scale = self._stored(trial, value, False, heads)
        if not math.isclose(value_scale, 1):
            raise UnfusableError("its values are scaled after they are stored")
        return Attention(query, keys, values, heads, scale * key_scale, scores.terms, result)

    def _stored(self, trial: StepTrial, x: Tensor, is_turned: bool, heads: int) -> tuple[Stored, float]:
        """How the cache behind `x` is laid out, and the factor on the way: told by sending distinct numbers along."""
        concat, resolve = self._concat_behind(x), self._graph.facts.resolve
        if concat is None or x.shape is None or x.rank < 2:
            raise UnfusableError("its values do not come from a cache")
        if resolve(x.dims[-1 if is_turned else -2]) != resolve(concat.output.dims[length_axis(concat)]):
            raise UnfusableError("it reads only a part of its cache")
        if trial.numbers((added_length(concat),)) != (trial.new,):
            raise UnfusableError("its cache does not gain one entry for each token")
        whole = trial.counted(concat.output.dims)
        seen = trial.fresh({concat.output: whole}).value(x)
        seen = seen.mT if is_turned else seen
        for order in permutations(range(whole.ndim)):
            found = order[-2] == length_axis(concat) and _layout(whole.transpose(order), seen, trial.batch, heads)
            if found:
                return Stored(concat, order, found[0], seen.shape[-1]), found[1]
        raise UnfusableError(f"it rearranges the cache of '{concat.name}' in a way that the runtime's kernel does not")

    def _concat_behind(self, x: Tensor) -> Node | None:
        def through(node: Node) -> list[Tensor]:
            if node in self._concats:
                return []
            step = affine_step(node.outputs[0])
            return [step.base] if step else node.inputs[:1] if node.type == "Convert" else data_inputs(node)

        return next((y.node for y in upstream([x], through, most=NEARBY) if y.node in self._concats), None)

    def _check_private(self, concat: Node, result: Tensor) -> None:
        """The runtime's kernel holds the cache, the scores and the weights, and hands none of them out."""

        def is_inside(port: InPort) -> bool:
            return port.node is not result.node and port.node.type != "ShapeOf"

        for count, port in enumerate(downstream(concat.outputs, is_inside)):
            if port.node.type == "Result" and port.node not in self._returned:
                name = (port.node.output_names or [port.node.name])[0]
                raise UnfusableError(f"the output '{name}' reads its cache or weights; --output can leave that out")
            if count > NEARBY:
                raise UnfusableError(f"other layers read the cache of '{concat.name}' too")


def _values_of(node: Node) -> Tensor | None:
    if node.type == "Softmax" and (product := _weighing(node)):
        return product.inputs[1]
    return node.inputs[2] if node.type == FUSED else None


def _weighing(softmax: Node) -> Node | None:
    """The MatMul that weighs values by the result of this Softmax."""

    def passes_on(port: InPort) -> bool:
        return keeps_rows(port.node) or (port.node.type == "Select" and port.idx == 2 and _zeroes_nan(port.node))

    ports = downstream(softmax.outputs, passes_on)
    return next((port.node for port in ports if port.node.type == "MatMul" and port.idx == 0), None)


def _layout(stored: Array, seen: Array, batch: int, heads: int) -> tuple[int, float] | None:
    """The heads of `stored` and a factor, if `seen` is that with each head repeated in turn, or broadcast."""
    rows = seen.shape[-2:]
    if stored.shape[-2:] != rows or stored.size % (batch * math.prod(rows)) or seen.size % (batch * math.prod(rows)):
        return None
    stored, seen = stored.reshape(batch, -1, *rows), seen.reshape(batch, -1, *rows)
    own = stored.shape[1]
    if heads % own or seen.shape[1] not in (1, heads) or seen.shape[1] < own:
        return None
    factor = float(seen.flat[0] / stored.flat[0])
    is_alike = np.allclose(seen, stored.repeat(seen.shape[1] // own, 1) * factor, rtol=1e-6, atol=0)
    return (own, factor) if is_alike else None


def _zeroes_nan(select: Node) -> bool:
    test, zero, weights = select.inputs
    return test.node.type == "IsNaN" and test.node.inputs[0] is weights and zero.scalar == 0


def _past_the_guard(result: Tensor) -> Tensor:
    """Leave out the Select that zeroes a query which sees no key. Only padding does, and nothing reads its answer."""
    readers = [port for port in result.readers if port.node.type != "ShapeOf"]
    if len(readers) != 1 or readers[0].idx != 1 or (guard := readers[0].node).type != "Select":
        return result
    return guard.output if made_by(guard.inputs[0], "ReduceLogicalOr") and guard.inputs[2].scalar == 0 else result
