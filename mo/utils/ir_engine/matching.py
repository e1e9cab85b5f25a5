"""Pairs the layers of two graphs by structure alone, so that a few edits show as a few differences."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import TypeAlias

import numpy as np

from mo.graph.port import Tensor
from mo.graph.weights import Deferred
from mo.utils.ir_engine.layers import Layer

Key: TypeAlias = Callable[[Layer], Hashable]
_SAMPLES = 8


def pair_layers(ours: Sequence[Layer], theirs: Sequence[Layer], ends: dict[Layer, Layer]) -> dict[Layer, Layer]:
    """Extend the pairs in `ends` to as many layers as possible, the surest first."""
    if _structure(ours) == _structure(theirs):
        pairs = dict(zip(ours, theirs, strict=True))
        if all(pairs[end] is other for end, other in ends.items()):
            return pairs
    matching = _Matching(ours, theirs, ends)
    settings, content = cache(_settings), cache(_content)
    matching.pair_unique(ours, theirs, lambda layer: (settings(layer), content(layer)), needs_weights=True)
    for key in (lambda layer: (settings(layer), content(layer)), settings, _type):
        matching.spread(key)
    for key in (settings, _type):
        matching.align(key)
        matching.spread(_type)
    matching.pair_replaced()
    return matching.pairs


def _structure(layers: Sequence[Layer]) -> list[Hashable]:
    places = {layer: place for place, layer in enumerate(layers)}
    return [(layer.type, *(source and (places[source[0]], source[1]) for source in layer.sources)) for layer in layers]


def _type(layer: Layer) -> Hashable:
    return layer.type


def _settings(layer: Layer) -> Hashable:
    return layer.type, layer.shapes, frozenset(layer.attributes.items())


def _content(layer: Layer) -> Hashable:
    return tuple((idx, tensor.shape, _sample(tensor)) for idx, tensor in layer.constants.items())


def _sample(tensor: Tensor) -> Hashable:
    """A few elements, rounded so that compression to f16 does not alter them."""
    constant = tensor.constant
    values = constant.packed if isinstance(constant, Deferred) else constant
    if values is None:
        return None
    sample = values.flat[:: max(values.size // _SAMPLES, 1)]
    with np.errstate(over="ignore"):
        return sample.astype(np.float16).tobytes() if sample.dtype.kind == "f" else tuple(sample.tolist())


class _Matching:
    def __init__(self, ours: Sequence[Layer], theirs: Sequence[Layer], ends: dict[Layer, Layer]) -> None:
        self.ours, self.theirs = ours, theirs
        self.pairs = dict(ends)
        self.taken = {*ends, *ends.values()}

    def free(self, layers: Iterable[Layer]) -> list[Layer]:
        return [layer for layer in layers if layer not in self.taken and layer.type not in ("parameter", "result")]

    def pair(self, layer: Layer, other: Layer) -> Layer:
        self.pairs[layer] = other
        self.taken |= {layer, other}
        return layer

    def pair_unique(
        self, ours: Iterable[Layer], theirs: Iterable[Layer], key: Key, needs_weights: bool = False
    ) -> list[Layer]:
        """Pair the free layers whose key no other has, on either side."""
        groups: dict[Hashable, tuple[list[Layer], list[Layer]]] = {}
        for side, layers in enumerate((ours, theirs)):
            for layer in self.free(dict.fromkeys(layers)):
                if layer.constants or not needs_weights:
                    groups.setdefault(key(layer), ([], []))[side].append(layer)
        return [self.pair(left[0], right[0]) for left, right in groups.values() if len(left) == len(right) == 1]

    def spread(self, key: Key) -> None:
        """Pair the like neighbours of paired layers, and so on outward."""
        pending = list(self.pairs)
        for layer in pending:
            other = self.pairs[layer]
            for source, counterpart in zip(layer.sources, other.sources, strict=False):
                if source and counterpart:
                    pending += self.pair_unique(source[:1], counterpart[:1], key)
            pending += self.pair_unique((x for x, _ in layer.readers), (x for x, _ in other.readers), key)

    def align(self, key: Key) -> None:
        """Pair what is left by its order, as a diff of text would."""
        ours, theirs = self.free(self.ours), self.free(self.theirs)
        for block in SequenceMatcher(None, [*map(key, ours)], [*map(key, theirs)]).get_matching_blocks():
            for offset in range(block.size):
                self.pair(ours[block.a + offset], theirs[block.b + offset])

    def pair_replaced(self) -> None:
        """Pair layers of different types that stand between the same neighbours."""
        for layer in reversed(self.ours):
            for source, counterpart in zip(layer.sources, self.pairs[layer].sources if layer in self.pairs else (),
                                           strict=False):  # fmt: skip
                if source and counterpart and len(self.free((source[0], counterpart[0]))) == 2:
                    feeders = [self.pairs.get(x[0]) for x in source[0].sources if x]
                    if feeders == [x[0] for x in counterpart[0].sources if x]:
                        self.pair(source[0], counterpart[0])
