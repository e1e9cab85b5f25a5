"""Lets a language model write the text that it is then calibrated on."""

from __future__ import annotations

from typing import Any

import numpy as np

from mo.error import Error
from mo.front.common.runner import Tensors
from mo.graph.dim import high, hinted, low
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array, is_integer
from mo.graph.walk import carries_data, downstream
from mo.middle.driver import announce
from mo.middle.states import BEAMS

from ..stateful.caches import find_caches, length_axis

ROWS, HELD_OUT_ROWS, TOKENS = 16, 2, 128
_FEWEST_TOKENS = 16
_SEED = 0
# At 1, a small model soon drifts into gibberish.
_TEMPERATURE = 0.8


class LanguageModel:
    """A decoder with caches, as state or not, that takes tokens and first returns logits."""

    def __init__(self, graph: Graph, tokens: Tensor, words: int) -> None:
        self._graph, self._tokens, self._words = graph, tokens, words
        self._caches = {cache.parameter.output: cache for cache in find_caches(graph)}

    @classmethod
    def of(cls, graph: Graph) -> LanguageModel | None:
        logits = graph.results[0].inputs[0].shape or ()
        if len(logits) != 3 or not isinstance(words := logits[-1], int):
            return None
        inputs = [node.output for node in graph.parameters]
        tokens = [x for x in inputs if len(x.shape or ()) == 2 and _picks_among(x, words)]
        if len(tokens) != 1:
            return None
        model = cls(graph, tokens[0], words)
        return model if model._caches or graph.of_type("ReadValue") else None

    def why_mute(self) -> str:
        """What keeps it from writing text, if anything."""
        known, length = self.completed({self._tokens.label: np.zeros((1, 1), int)}), hinted(self._tokens.dims[1])
        if lacking := [node.output.label for node in self._graph.parameters if node.output.label not in known]:
            return f"it needs the input '{lacking[0]}'"
        if low(length) > 1 or high(length) < _FEWEST_TOKENS:
            return f"'{self._tokens.label}' is {self._tokens.signature}, and must take one token as well as many"
        return ""

    def completed(self, feed: Tensors, past: int = 0) -> Tensors:
        """A feed with tokens, and whatever else it lacks for a step after `past` tokens."""
        if np.ndim(feed.get(self._tokens.label, 0)) != 2:
            return feed
        rows, new = feed[self._tokens.label].shape
        usual = {}
        for x in (node.output for node in self._graph.parameters):
            name, rank = x.label.lower(), len(x.shape or ())
            if cache := self._caches.get(x):
                concat = cache.extensions[0]
                length = concat.inputs[0].dims[length_axis(concat)]
                sizes = (n if isinstance(n := hinted(size), int) else 0 if size == length else rows for size in x.dims)
                usual[x.label] = np.zeros(tuple(sizes), x.dtype)
            elif name == BEAMS:
                usual[x.label] = np.arange(rows, dtype=x.dtype)
            elif "mask" in name and rank == 2:
                usual[x.label] = np.ones((rows, past + new), x.dtype)
            elif "position" in name and rank in (1, 2):
                usual[x.label] = np.broadcast_to(np.arange(past, past + new, dtype=x.dtype), (rows, new)[-rank:]).copy()
        return usual | feed

    def sample(self, request: Any) -> tuple[list[Tensors], list[Tensors]]:
        """Texts to calibrate on, and others to judge by. Each begins with a random word."""
        random, batch = np.random.default_rng(_SEED), hinted(self._tokens.dims[0])

        def rows(wanted: int) -> int:
            return int(max(low(batch), min(high(batch), wanted)))

        spared = rows(HELD_OUT_ROWS)
        together = rows(ROWS + spared)
        texts = np.concatenate([self._written(request, together, random) for _ in range(0, ROWS + spared, together)])
        return self._feeds(texts[spared:], rows(ROWS // 2)), self._feeds(texts[:spared], spared)

    def _feeds(self, texts: Array, rows: int) -> list[Tensors]:
        texts, starts = texts.astype(self._tokens.dtype), range(0, len(texts) - rows + 1, rows)
        return [self.completed({self._tokens.label: texts[at : at + rows]}) for at in starts]

    def _written(self, request: Any, rows: int, random: np.random.Generator) -> Array:
        request.reset_state()
        text, cached, length = random.integers(0, self._words, (rows, 1)), dict[str, Array](), self._room()
        places = {x.label: self._graph.results.index(cache.result) for x, cache in self._caches.items()}
        for past in range(length - 1):
            announce(f"sampling text, token {past + 1} of {length}")
            feed = self.completed({self._tokens.label: text[:, -1:].astype(self._tokens.dtype), **cached}, past)
            answers = request.infer(feed, share_outputs=True)
            cached = {name: np.array(answers[place]) for name, place in places.items()}
            logits = answers[0][:, -1].astype(np.float32) / _TEMPERATURE
            if not np.isfinite(logits.max(-1)).all():
                raise Error("the float model's logits are NaN or infinite on its own text: give --calibration_data")
            chances = np.exp(logits - logits.max(-1, keepdims=True)).cumsum(-1)
            draws = [np.searchsorted(row, np.float32(random.random()) * row[-1]) for row in chances]
            text = np.c_[text, np.minimum(draws, self._words - 1)]
        return text

    def _room(self) -> int:
        """How many tokens to write: no more than the input takes, or a table of positions has rows."""
        positions = [node.output for node in self._graph.parameters if "position" in node.output.label.lower()]
        most = int(min(high(hinted(self._tokens.dims[1])), TOKENS))
        return min([most, *(size for x in positions for size in _table_sizes(x))])


def _table_sizes(x: Tensor) -> list[int]:
    """The heights of the tables in which `x` picks rows."""
    ports = (port for port in downstream([x], carries_data) if (port.node.type, port.idx) == ("Gather", 1))
    return [size for port in ports for size in (port.node.inputs[0].shape or ())[:1] if isinstance(size, int)]


def _picks_among(x: Tensor, words: int) -> bool:
    return is_integer(x.dtype) and words in _table_sizes(x)
