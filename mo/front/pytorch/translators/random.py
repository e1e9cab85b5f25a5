"""Random ops, which follow PyTorch's distributions but draw other numbers, and dropout."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.pytorch.operands import Scalar, Size, aten, fixed, index_tensor, refuse_training, typed, vector
from mo.graph.port import Tensor
from mo.graph.types import F32, I64
from mo.lowering import random
from mo.lowering.operands import cast
from mo.lowering.ordering import top_k

_LEAST_DRAW = 2.0**-24


def _sizes(b: Translation, like: Tensor | None, size: list[Size] | None) -> Tensor:
    return b.ShapeOf(like) if like else vector(b, size or [])


@aten("rand", "rand_like", "uniform")
def uniform(
    b: Translation, x: Tensor | None = None, size: list[Size] | None = None, from_: float = 0, to: float = 1
) -> Tensor:
    return random.uniform(b, _sizes(b, x, size), fixed(from_, "limits"), fixed(to, "limits"), None)


@aten("randn", "randn_like", "normal_", "normal_functional")
def standard_normal(
    b: Translation, x: Tensor | None = None, size: list[Size] | None = None, mean: float = 0, std: float = 1
) -> Tensor:
    return random.normal(b, _sizes(b, x, size), fixed(mean, "mean"), fixed(std, "deviation"), None)


@aten("normal")
def normal(b: Translation, mean: Scalar = 0, std: Scalar = 1, size: list[Size] | None = None) -> Tensor:
    centre, spread = typed(b, mean, F32), typed(b, std, F32)
    sizes = b.ShapeOf(b.Add(centre, spread)) if size is None else vector(b, size)
    return b.Add(b.Multiply(random.normal(b, sizes, 0, 1, None), spread), centre)


@aten("randint", "randint_like")
def integers(
    b: Translation, x: Tensor | None = None, high: Size = 0, low: Size = 0, size: list[Size] | None = None
) -> Tensor:
    least, exact = index_tensor(b, low), b.annotated(precise=True)
    count = b.Subtract(index_tensor(b, high), least)
    scaled = exact.Multiply(random.uniform(b, _sizes(b, x, size), 0, 1, None), cast(exact, count, F32))
    return b.Add(b.Minimum(cast(exact, scaled, I64), b.Subtract(count, 1)), least)


@aten("randperm")
def permutation(b: Translation, n: Size) -> Tensor:
    return top_k(b, random.uniform(b, vector(b, [n]), 0, 1, None), index_tensor(b, n))[1]


@aten("bernoulli", "bernoulli_")
def bernoulli(b: Translation, x: Tensor, p: Scalar | None = None) -> Tensor:
    chance = p if p is not None else x if b.record.op == "bernoulli" else 0.5
    return random.bernoulli(b, typed(b, chance, F32), b.ShapeOf(x), None)


@aten("exponential")
def exponential(b: Translation, x: Tensor, lambd: float = 1) -> Tensor:
    return b.Divide(b.Log(random.uniform(b, b.ShapeOf(x), _LEAST_DRAW, 1 - _LEAST_DRAW, None)), -lambd)


@aten("multinomial")
def multinomial(b: Translation, x: Tensor, num_samples: Size, replacement: bool = False) -> Tensor:
    weights = cast(b, x, F32)
    if not replacement:  # the classes that win a race of exponential times
        return top_k(b, b.Divide(weights, exponential(b, x)), index_tensor(b, num_samples))[1]
    rows = weights if x.rank == 2 else b.Unsqueeze(weights, [0])
    drawn = random.multinomial(b, b.Log(rows), fixed(num_samples, "number of samples"), I64, None)
    return drawn if x.rank == 2 else b.Squeeze(drawn, [0])


@aten("dropout", "feature_dropout", "alpha_dropout", "feature_alpha_dropout", "native_dropout")
def dropout(b: Translation, x: Tensor, p: float, train: bool | None) -> list[Tensor]:
    if p and train is not False:
        raise refuse_training("drops values at random")
    return [x, b.Broadcast(True, b.ShapeOf(x))] if b.wants(1) else [x]
