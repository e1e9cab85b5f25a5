"""Counts of n-grams. OpenVINO has no op that looks into a string, so the tokens must be numbers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from mo.error import Error, UnsupportedError
from mo.front.common.attributes import parse_enum
from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.graph.types import F32, STRING
from mo.lowering.operands import cast, positions
from mo.utils.shape import as_int64, join, sizes_between, sizes_of


@translator("TfIdfVectorizer", since=9)
def tf_idf_vectorizer(
    b: Translation,
    x: Tensor,
    *,
    max_gram_length: int,
    max_skip_count: int,
    min_gram_length: int,
    mode: str,
    ngram_counts: list[int],
    ngram_indexes: list[int],
    pool_int64s: Sequence[int] = (),
    pool_strings: Sequence[str] = (),
    weights: Sequence[float] = (),
) -> Tensor:
    if x.dtype == STRING:
        raise UnsupportedError("OpenVINO cannot compare strings")
    is_capped, is_weighted = parse_enum(
        "mode", mode, {"TF": (False, False), "IDF": (True, True), "TFIDF": (False, True)}
    )
    b = b.annotated(precise=True)  # the counts are floats
    tokens, starts, counts = as_int64(b, x), positions(b, sizes_of(b, x, -1)), []
    for n, pool in enumerate(np.split(np.array(pool_int64s, np.int64), ngram_counts)[1:], 1):
        if pool.size % n:
            raise Error(f"{pool.size} tokens do not make n-grams of {n}")
        if not pool.size:
            continue
        total = b.Broadcast(0.0, join(b, sizes_between(b, x, 0, -1), pool.size // n))
        is_counted = min_gram_length <= n <= max_gram_length
        for gap in range(1, max_skip_count + 2 if n > 1 else 2) if is_counted else ():
            # With padding that matches nothing, an n-gram starts at every place of a text, however short.
            padded = b.Pad(tokens, [0] * x.rank, [0] * (x.rank - 1) + [gap * (n - 1)], int(pool.min()) - 1)
            grams = b.Gather(padded, b.Add(b.Unsqueeze(starts, [1, 2]), gap * np.arange(n)), -1)
            is_match = b.ReduceLogicalAnd(b.Equal(grams, pool.reshape(-1, n)), [-1], keep_dims=False)
            total = b.Add(total, b.ReduceSum(cast(b, is_match, F32), [-2], keep_dims=False))
        counts.append(total)
    found = b.Concat(*counts, axis=-1)
    if found.dims[-1] != len(ngram_indexes) or min(ngram_indexes) < 0:
        raise Error("each n-gram needs a place in the output")
    # A place that no n-gram has gets the zero after the counts.
    sources = np.full(max(ngram_indexes) + 1, len(ngram_indexes))
    sources[ngram_indexes] = range(len(ngram_indexes))
    found = b.Minimum(found, 1) if is_capped else found
    found = b.Multiply(found, weights) if weights and is_weighted else found
    return b.Gather(b.Pad(found, [0] * x.rank, [0] * (x.rank - 1) + [1], 0), sources, -1)
