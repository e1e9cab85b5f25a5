"""Branches and loops. Their graphs are the record's subgraphs, and take all that they read as inputs."""

from __future__ import annotations

from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.pytorch.operands import Scalar, typed
from mo.graph.port import Tensor
from mo.graph.types import BOOL
from mo.lowering.control_flow import Iteration, build_if, build_loop
from mo.utils import shape

_DOMAIN = "higher_order"


def _tensors(b: Translation, values: list[Any]) -> list[Tensor]:
    if not all(isinstance(x, Tensor | int | float) for x in values):
        raise UnsupportedError("only real tensors and numbers can pass through a branch or a loop")
    return [x if isinstance(x, Tensor) else b.const(x) for x in values]


def _run(b: Translation, place: int, inputs: list[Tensor]) -> list[Tensor]:
    graph = b.record.subgraphs[place]
    return _tensors(b, b.inline(graph, inputs, f"{b.record.name}/{graph.name}/"))


@translator("cond", domain=_DOMAIN)
def cond(b: Translation, condition: Scalar, operands: list[Any]) -> list[Tensor]:
    inputs = _tensors(b, operands)
    return build_if(b, typed(b, condition, BOOL), lambda b: _run(b, 0, inputs), lambda b: _run(b, 1, inputs))


@translator("while_loop", domain=_DOMAIN)
def while_loop(b: Translation, carried: list[Any], others: list[Any]) -> list[Tensor]:
    first, others = _tensors(b, carried), _tensors(b, others)

    def step(b: Translation, _: Tensor, state: list[Tensor]) -> Iteration:
        state = _run(b, 1, state + others)
        return Iteration(_run(b, 0, state + others)[0], state)

    return build_loop(b, None, _run(b, 0, first + others)[0], first, step)


@translator("scan", domain=_DOMAIN)
def scan(b: Translation, carried: list[Any], sequences: list[Tensor], others: list[Any]) -> list[Tensor]:
    others = _tensors(b, others)

    def step(b: Translation, index: Tensor, state: list[Tensor]) -> Iteration:
        results = _run(b, 0, [*state, *(b.Gather(x, index, 0) for x in sequences), *others])
        return Iteration(None, results[: len(state)], results[len(state) :])

    return build_loop(b, shape.sizes_of(b, sequences[0], 0), None, _tensors(b, carried), step)


@translator("map_impl", domain=_DOMAIN)
def map_rows(b: Translation, sequences: list[Tensor], others: list[Any]) -> list[Tensor]:
    return scan(b, [], sequences, others)
