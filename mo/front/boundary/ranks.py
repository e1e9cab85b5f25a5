"""Deduces the rank of an input that the file gives no shape, from the ranks that its readers accept."""

from __future__ import annotations

from dataclasses import replace

from mo.error import Error, InternalError, UnknownRankError, UnsupportedError
from mo.front.common.source import Input, Source
from mo.front.common.translation import Translate
from mo.graph.dim import Symbol

# Readers that accept so high a rank are taken to accept any.
_ANY_RANK = 7
# Each input costs a few translations.
_MAX_INPUTS = 16


def with_deduced_ranks(source: Source, translate: Translate) -> Source:
    """The source with open sizes for those inputs whose rank its ops settle."""
    unknown = [fed for fed in source.inputs if fed.shape is None and fed.value is None]
    if not 0 < len(unknown) <= _MAX_INPUTS or _accepts(_with_rank(source, unknown, _ANY_RANK), translate):
        return source
    ranked = source
    for fed in unknown:
        if (rank := _rank_of(fed, ranked, translate)) is not None:
            ranked = _with_rank(ranked, [fed], rank)
    return source if ranked is source else with_deduced_ranks(ranked, translate)  # one rank may settle another


def _rank_of(fed: Input, source: Source, translate: Translate) -> int | None:
    """The one rank that the readers accept.

    Where lower ones would be broadcast, a model's only input is the data and has the highest. One of several may as
    well be a number, such as a rate of dropout.
    """
    accepted = (rank for rank in range(_ANY_RANK, -1, -1) if _accepts(_with_rank(source, [fed], rank), translate))
    highest = next(accepted, _ANY_RANK)
    if highest == _ANY_RANK:
        return None
    is_only = sum(other.value is None for other in source.inputs) == 1
    return highest if is_only or next(accepted, None) is None else None


def _with_rank(source: Source, inputs: list[Input], rank: int) -> Source:
    def ranked(fed: Input) -> Input:
        return replace(fed, shape=tuple(Symbol("?") for _ in range(rank)))

    return replace(source, inputs=[ranked(fed) if fed in inputs else fed for fed in source.inputs])


def _accepts(source: Source, translate: Translate) -> bool:
    """Whether no op objects. What OpenVINO cannot express says nothing about the model."""
    try:
        translate(source)
    except (UnknownRankError, UnsupportedError, InternalError):
        return True
    except Error:
        return False
    return True
