"""TfIdfVectorizer, on integer tokens."""

from __future__ import annotations

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.front.onnx.translators.operands import END, cast, choose, cut, with_unit_axes
from mo.graph.port import Tensor
from mo.graph.types import F32, I64, Array
from mo.utils import shape


@translator("TfIdfVectorizer")
def tf_idf_vectorizer(
    b: Translation,
    tokens: Tensor,
    *,
    min_gram_length: int,
    max_gram_length: int,
    max_skip_count: int,
    mode: str,
    ngram_counts: list[int],
    ngram_indexes: list[int],
    pool_int64s: list[int] | None = None,
    pool_strings: list[str] | None = None,
    weights: list[float] | None = None,
) -> Tensor:
    if pool_int64s is None:
        raise UnsupportedError("OpenVINO cannot compare strings")
    is_capped, is_weighted = choose("mode", mode, {"TF": (False, False), "IDF": (True, True), "TFIDF": (False, True)})
    tokens, leading = cast(b, tokens, I64), shape.sizes_between(b, tokens, 0, -1)
    result, first = b.Broadcast(0.0, shape.join(b, leading, max(ngram_indexes) + 1)), 0
    for length, pool in enumerate(np.split(np.array(pool_int64s, I64), ngram_counts[1:]), 1):
        if pool.size % length:
            raise Error(f"its pool holds {pool.size} tokens for n-grams of length {length}")
        grams = pool.reshape(-1, length)
        own, first = slice(first, first + len(grams)), first + len(grams)
        if not (len(grams) and min_gram_length <= length <= max_gram_length):
            continue
        counts = _occurrences(b, tokens, grams, 1)
        for step in range(2, max_skip_count + 2) if length > 1 else ():
            counts = b.Add(counts, _occurrences(b, tokens, grams, step))
        if is_capped:
            counts = b.Minimum(counts, 1)
        if is_weighted and weights:
            counts = b.Multiply(counts, [weights[index] for index in ngram_indexes[own]])
        result = b.ScatterElementsUpdate(
            result, b.Broadcast(ngram_indexes[own], b.ShapeOf(counts)), counts, -1, reduction="sum"
        )
    return result


def _occurrences(b: Translation, tokens: Tensor, grams: Array, step: int) -> Tensor:
    """How often each n-gram occurs with its tokens `step` apart."""
    reach, matches = (grams.shape[1] - 1) * step, b.const(True)
    for position, wanted in enumerate(grams.T):
        shifted = cut(b, tokens, -1, position * step, position * step - reach or END)
        matches = b.LogicalAnd(b.Equal(with_unit_axes(b, shifted, 1), wanted), matches)
    return b.ReduceSum(cast(b, matches, F32), [-2])
