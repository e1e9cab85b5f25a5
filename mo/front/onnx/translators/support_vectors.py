"""Support vector machines, as libsvm computes them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.onnx.translators.machine_learning import as_rows, labelled, ml_translator, transformed
from mo.graph.port import Tensor
from mo.graph.types import F32, F64, I32, Array
from mo.lowering.control_flow import Iteration, build_loop
from mo.lowering.features import from_raw_features, on_raw_features
from mo.lowering.operands import cast, slice_axis
from mo.lowering.ordering import arg_extreme
from mo.lowering.precision import in_full_precision
from mo.ops.builder import Builder
from mo.utils.shape import join, sizes_of

# Up to this exponent, a distance that is computed from products loses less than 1e-5 of its kernel value.
_MAX_EXPANDED_EXPONENT = 50
_LEAST_CHANCE = 1e-7
_MAX_SWEEPS = 100
_TOLERANCE = 0.005


class _Kernel(NamedTuple):
    kind: str
    gamma: float = 0
    offset: float = 0
    degree: float = 0


def _kernel(kind: str, parameters: Sequence[float]) -> _Kernel:
    parse_enum("kernel_type", kind, dict.fromkeys(("LINEAR", "POLY", "RBF", "SIGMOID")))
    if len(parameters) not in (0, 3):
        raise Error("its kernel_params must be gamma, coef0 and the degree")
    return _Kernel(kind, *parameters)


def _matrix(name: str, values: Sequence[float], rows: int) -> Array:
    if rows < 1 or not values or len(values) % rows:
        raise Error(f"its {len(values)} {name} do not make {rows} rows")
    return np.array(values, F32).reshape(rows, -1)


def _similarities(b: Builder, x: Tensor, vectors: Array, kernel: _Kernel) -> Tensor:
    """The kernel's value for each sample and support vector."""
    if kernel.kind == "RBF":
        return _radial(b, x, vectors, kernel.gamma)
    products = b.MatMul(x, vectors, transpose_b=True)
    if kernel.kind == "LINEAR":
        return products

    def bend(b: Builder) -> Tensor:
        y = b.Add(b.Multiply(products, kernel.gamma), kernel.offset)
        return b.Tanh(y) if kernel.kind == "SIGMOID" else b.Power(y, kernel.degree)

    return from_raw_features(b, products, bend)


def _radial(b: Builder, x: Tensor, vectors: Array, gamma: float) -> Tensor:
    """By a matrix product, unless the vectors lie so far apart that its terms would cancel."""
    centre = vectors.mean(0)
    squares = np.square(vectors - centre).sum(1)

    def by_differences(b: Builder) -> Tensor:
        return b.Exp(b.Multiply(b.ReduceSum(b.SquaredDifference(b.Unsqueeze(x, [1]), vectors), [2]), -gamma))

    if gamma * squares.max() > _MAX_EXPANDED_EXPONENT:
        return from_raw_features(b, x, by_differences)
    centred = from_raw_features(b, x, lambda b: b.Subtract(x, centre))
    products = b.MatMul(centred, 2 * (vectors - centre), transpose_b=True)

    def by_products(b: Builder) -> Tensor:
        own = b.ReduceSum(b.Multiply(centred, centred), [1], keep_dims=True)
        return b.Exp(b.Multiply(b.Subtract(products, b.Add(own, squares)), gamma))

    return from_raw_features(b, products, by_products)


@ml_translator("SVMRegressor")
def svm_regressor(
    b: Translation,
    x: Tensor,
    *,
    coefficients: Sequence[float],
    rho: Sequence[float],
    support_vectors: Sequence[float] = (),
    n_supports: int = 0,
    kernel_type: str = "LINEAR",
    kernel_params: Sequence[float] = (),
    one_class: int = 0,
    post_transform: str = "NONE",
) -> Tensor:
    if post_transform != "NONE":
        raise UnsupportedError(f"runtimes disagree on whether the {post_transform} transform applies to this op")
    b = on_raw_features(b, x)
    x = as_rows(b, x)
    if n_supports:
        vectors = _matrix("support_vectors", support_vectors, n_supports)
        x = _similarities(b, x, vectors, _kernel(kernel_type, kernel_params))
    y = b.Add(b.MatMul(x, _matrix("coefficients", coefficients, 1), transpose_b=True), _matrix("rho", rho, 1)[0, 0])
    return b.Select(b.Greater(y, 0), 1.0, -1.0) if one_class else y


@ml_translator("SVMClassifier")
def svm_classifier(
    b: Translation,
    x: Tensor,
    *,
    coefficients: Sequence[float],
    rho: Sequence[float],
    support_vectors: Sequence[float] = (),
    vectors_per_class: Sequence[int] = (),
    kernel_type: str = "LINEAR",
    kernel_params: Sequence[float] = (),
    prob_a: Sequence[float] = (),
    prob_b: Sequence[float] = (),
    classlabels_ints: Sequence[int] = (),
    classlabels_strings: Sequence[str] = (),
    post_transform: str = "NONE",
) -> list[Tensor]:
    """Each pair of classes has a margin, and the class that wins most pairs is the label."""
    count = len(classlabels_strings or classlabels_ints)
    pairs = count * (count - 1) // 2
    b = on_raw_features(b, x)
    x = as_rows(b, x)
    if count > 1 and not any(vectors_per_class):  # then each class has a row of weights instead
        weights = _matrix("coefficients", coefficients, count)
        scores = b.Add(b.MatMul(x, weights, transpose_b=True), _matrix("rho", rho, 1)[0, 0])
        labels = labelled(b, arg_extreme(b, scores, 1), classlabels_ints, classlabels_strings)
        return [labels, transformed(b, scores, post_transform)]
    if not pairs or len(vectors_per_class) != count or len(rho) != pairs or min(vectors_per_class) < 0:
        raise Error(f"its {count} classes do not fit its vectors_per_class and its rho")
    if (len(prob_a), len(prob_b)) not in ((0, 0), (pairs, pairs)):
        raise Error(f"its prob_a and prob_b must have an entry for each of {pairs} pairs of classes")
    vectors = _matrix("support_vectors", support_vectors, sum(vectors_per_class))
    if len(coefficients) != (count - 1) * len(vectors):
        raise Error(f"it needs {count - 1} coefficients for each of {len(vectors)} support vectors")
    weights, kernel = _matrix("coefficients", coefficients, count - 1), _kernel(kernel_type, kernel_params)
    margins = b.Add(_margins(b, x, vectors, kernel, weights, vectors_per_class), rho)
    votes = b.ReduceSum(_duels(b, cast(b, b.Greater(margins, 0), I32), count), [2])
    labels = labelled(b, arg_extreme(b, votes, 1), classlabels_ints, classlabels_strings)
    if prob_a:
        chances = b.Sigmoid(b.Negative(b.Add(b.Multiply(margins, prob_a), prob_b)))
        scores = _coupled(b, _duels(b, b.Clamp(chances, min=_LEAST_CHANCE, max=1 - _LEAST_CHANCE), count), count)
    elif count == 2 and post_transform != "NONE":
        raise UnsupportedError(f"runtimes disagree on the {post_transform} transform of a single margin")
    else:
        scores = b.Concat(b.Negative(margins), margins, axis=1) if count == 2 else margins
    return [labels, transformed(b, scores, post_transform)]


def _margins(b: Builder, x: Tensor, vectors: Array, kernel: _Kernel, weights: Array, counts: Sequence[int]) -> Tensor:
    """For each pair of classes. A class's vectors have a row of weights against each other class."""
    rivals, (first, second) = len(counts) - 1, np.triu_indices(len(counts), 1)
    sides = first * rivals + second - 1, second * rivals + first
    spans = list(pairwise([0, *accumulate(counts)]))
    if kernel.kind == "LINEAR":  # the sums over the vectors, whose terms nearly cancel, can be taken now
        normals = np.concatenate([weights[:, i:j].astype(F64) @ vectors[i:j] for i, j in spans])
        return b.MatMul(x, (normals[sides[0]] + normals[sides[1]]).astype(F32), transpose_b=True)
    similarities, spans = _similarities(b, x, vectors, kernel), [(i, j) for i, j in spans if i < j]
    parts = in_full_precision(b, lambda b: [slice_axis(b, similarities, 1, *span) for span in spans])
    products = (b.MatMul(part, weights[:, i:j], transpose_b=True) for part, (i, j) in zip(parts, spans, strict=True))
    zeros = b.Broadcast(0.0, join(b, sizes_of(b, x, 0), rivals))
    table = b.Concat(*(next(products) if count else zeros for count in counts), axis=1)
    return b.Add(*(b.Gather(table, side, 1) for side in sides))


def _duels(b: Builder, wins: Tensor, count: int) -> Tensor:
    """[samples, class, rival], from how far the first of each pair beats the second. The diagonal is 0."""
    first, second = np.triu_indices(count, 1)
    places = np.zeros((count, count), I32)
    places[first, second], places[second, first] = np.arange(1, 2 * len(first) + 1).reshape(2, -1)
    return b.Gather(b.Pad(b.Concat(wins, b.Subtract(1, wins), axis=1), [0, 1], [0, 0]), places, 1)


def _coupled(b: Builder, duels: Tensor, count: int) -> Tensor:
    """Each class's probability p, by Wu, Lin and Weng's second method, which minimizes p Q p one class at a time.

    It stops where libsvm does. That is early, so the exact minimum would differ in the third digit.
    """
    losses = b.Transpose(duels, [0, 2, 1])
    diagonal = b.ReduceSum(b.Multiply(losses, losses), [2])
    q = b.Select(np.eye(count, dtype=bool), b.Unsqueeze(diagonal, [2]), b.Negative(b.Multiply(duels, losses)))

    def total(b: Builder, x: Tensor, y: Tensor) -> Tensor:
        return b.ReduceSum(b.Multiply(x, y), [1], keep_dims=True)

    def sweep(b: Builder, _: Tensor, state: list[Tensor]) -> Iteration:
        (p,) = state
        qp = b.ReduceSum(b.Multiply(q, b.Unsqueeze(p, [1])), [2])
        errors = b.Abs(b.Subtract(qp, total(b, p, qp)))
        is_open = b.GreaterEqual(b.ReduceMax(errors, [1], keep_dims=True), _TOLERANCE / count)
        improved = build_loop(b, b.const(count), None, [p, qp], improve)[0]
        any_open = b.Greater(b.ReduceSum(cast(b, is_open, I32), [0, 1]), 0)
        return Iteration(any_open, [b.Select(is_open, improved, p)])

    def improve(b: Builder, which: Tensor, state: list[Tensor]) -> Iteration:
        (p, qp), column = state, b.Unsqueeze(which, [0])
        step = b.Divide(b.Subtract(total(b, p, qp), b.Gather(qp, column, 1)), b.Gather(diagonal, column, 1))
        p = b.Select(b.Equal(np.arange(count), which), b.Add(p, step), p)
        qp = b.Add(qp, b.Multiply(b.Gather(q, which, 1), step))
        return Iteration(None, [b.Divide(x, b.Add(step, 1)) for x in (p, qp)])

    return build_loop(b, b.const(_MAX_SWEEPS), None, [b.Broadcast(1 / count, b.ShapeOf(diagonal))], sweep)[0]
