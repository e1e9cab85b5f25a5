"""If, Loop and Scan."""

from __future__ import annotations

from mo.front.common.bodies import Iteration, build_if, build_loop
from mo.front.common.source import Source
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor


@translator("If")
def if_(b: Translation, condition: Tensor, *, then_branch: Source, else_branch: Source) -> list[Tensor]:
    return build_if(b, condition, lambda inner: inner.inline(then_branch), lambda inner: inner.inline(else_branch))


@translator("Loop")
def loop(
    b: Translation, trips: Tensor | None = None, condition: Tensor | None = None, *initial: Tensor, body: Source
) -> list[Tensor]:
    def step(inner: Translation, index: Tensor, state: list[Tensor]) -> Iteration:
        goes_on, *results = inner.inline(body, [index, inner.const(True), *state])
        return Iteration(goes_on, results[: len(state)], results[len(state) :])

    return build_loop(b, trips, condition, initial, step)
