"""`squeeze`, which keeps an axis that is not 1, so that an open size leaves the rank open too.

The model goes on in the two branches of an If, until the rank stops mattering. If it never does, the size must be 1.
"""

from __future__ import annotations

from mo.front.common.squeezing import is_one, squeeze_all
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.paddle.operands import Integers, ints
from mo.graph.port import Tensor
from mo.ops.builder import Builder
from mo.ops.shape_rules import axis_index


@translator("squeeze")
def squeeze(b: Translation, x: Tensor, axes: Integers | None = None) -> Tensor:
    if not (named := ints(b, axes, "axes")) or x.shape == ():
        return squeeze_all(b, x)
    answers = {axis: is_one(b, x, axis) for axis in sorted({axis_index(axis, x.rank) for axis in named})}
    for axis, answer in answers.items():
        if answer is None:
            x = _checked_to_be_one(b, x, axis)
    dropped = [axis for axis, answer in answers.items() if answer is not False]
    return b.Squeeze(x, dropped) if dropped else x


def _checked_to_be_one(b: Translation, x: Tensor, axis: int) -> Tensor:
    """The runtime's Squeeze passes over another size in silence. A split costs no copy, and names both sizes."""
    _warn(
        b,
        f"'{b.name}' squeezes axis {axis}, whose size is open. The IR is only for inputs that make it 1, where Paddle "
        "keeps an axis of another size; for those, fix the sizes with --input",
    )
    return b.annotated(workarounds=("check_squeezed_size",)).make("VariadicSplit", x, axis, [1, 0])[0]


def _warn(b: Builder, text: str) -> None:
    """Once, and on the model's own graph: a body may be built several times, and its warnings are not shown."""
    while b.around:
        b = b.around
    if text not in (warnings := b.graph.graph.setdefault("warnings", [])):
        warnings.append(text)
