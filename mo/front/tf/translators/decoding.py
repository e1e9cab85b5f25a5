"""Decoding of the scores that a model trained by connectionist temporal classification gives."""

from __future__ import annotations

from mo.front.common.translation import Translation
from mo.front.common.translators import translator
from mo.graph.port import Tensor
from mo.lowering import decoding


@translator("CTCGreedyDecoder")
def ctc_greedy_decoder(
    b: Translation, scores: Tensor, lengths: Tensor, *, merge_repeated: bool = False, blank_index: int = -1
) -> list[Tensor]:
    """The labels as a sparse tensor, and the negated sum of the best scores."""
    found = decoding.ctc_greedy(b, b.Transpose(scores, [1, 0, 2]), lengths, blank_index, merge_repeated)
    return [found.places, found.labels, found.sizes, b.Negative(b.Unsqueeze(found.scores, [1]))]
