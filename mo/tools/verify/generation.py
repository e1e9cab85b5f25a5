"""Makes up sequences of inferences for a stateful IR, and gets the original's answers by feeding its state back."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mo.front.common.runner import Tensors
from mo.graph.dim import Dim, Expr, Shape, hinted, substitute
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.graph.walk import carries_data, downstream
from mo.middle.states import BEAMS, States
from mo.tools.verify.original import Original
from mo.tools.verify.sizes import SizeChooser, Sizes
from mo.tools.verify.values import make_value

_STEPS, _PROMPT, _OTHER_LENGTH = 4, 6, 9
_PADDING = (0, 3, 1)
_REORDERINGS = ((2, 0, 1), (1, 1, 0), (0, 2, 2))


class Turn(NamedTuple):
    """One inference of the IR. `is_token` tells the new tokens from padding, whose answers mean nothing."""

    title: str
    feed: Tensors
    answers: Tensors
    is_token: Array | None = None


class _Reference:
    """The original, with its state."""

    def __init__(self, original: Original, states: States, shapes: Sequence[tuple[int, ...]]) -> None:
        self._original, self._states, self._is_first = original, states, True
        self._state = {pair.input: np.zeros(shape) for pair, shape in zip(states.pairs, shapes, strict=True)}

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        states = self._states
        if states.switch:
            name, first_value = states.switch
            feed = {**feed, name: np.array([first_value == self._is_first])}
        returned = [pair for pair in states.pairs if self._is_first or not pair.is_settled]
        answers = self._original.run({**feed, **self._state}, [*wanted, *(pair.output for pair in states.pairs)])
        self._state, self._is_first = self._state | {pair.input: answers[pair.output] for pair in returned}, False
        return {name: answers[name] for name in wanted}


def given_turns(feeds: Sequence[Tensors], graph: Graph, original: Original, wanted: Sequence[str]) -> list[Turn]:
    """The user's feeds as successive steps. Their beams must stay in place."""
    sizes, states = Sizes(graph.facts, 1), graph.meta.states
    for x in (node.output for node in graph.parameters):
        for size, number in zip(x.shape or (), feeds[0][x.label].shape, strict=False):
            if not states.step or x.label != states.mask:
                sizes.choose(size, number)
    if states.step:
        sizes.choose(states.step.past, 0)
    reference = _Reference(original, states, _first_shapes(states, sizes))
    turns = []
    for step, feed in enumerate(feeds, 1):
        mask = feed.get(states.mask)
        is_token = mask[:, -feed[states.tokens].shape[1] :] != 0 if mask is not None and mask.ndim == 2 else None
        turns.append(Turn(f"step {step}", feed, reference.run(feed, wanted), is_token))
    return turns


def generated_turns(graph: Graph, original: Original, wanted: Sequence[str]) -> list[list[Turn]]:
    """Sequences of inferences, each from a reset."""
    states = graph.meta.states
    if states.step is None:
        return [given_turns(feeds, graph, original, wanted) for feeds in _streams(graph, original)]
    rows = hinted(graph.facts.resolve(states.step.batch))
    paddings = [(0,) * rows] if isinstance(rows, int) else [(0,), _PADDING if states.mask else (0,) * len(_PADDING)]
    return [_Generation(graph, original, wanted, padding).turns() for padding in paddings]


def _first_shapes(states: States, sizes: Sizes) -> list[tuple[int, ...]]:
    return [tuple(sizes.choose(hinted(size), 1) for size in pair.shape) for pair in states.pairs]


def _streams(graph: Graph, original: Original) -> Iterator[list[Tensors]]:
    """For pairs that the user named: new values of the same sizes in each step."""
    chooser, random = SizeChooser(graph), np.random.default_rng(0)
    for batch in (1, 2) if chooser.is_dynamic else (1,):
        sizes = next(chooser.proposals(batch))
        yield [
            {x.label: make_value(x, sizes, "usual", random, original.takes_pixels(x.label), True) for x in sizes.shapes}
            for _ in range(_STEPS)
        ]


class _Generation:
    """A prompt, and then one token at a time. Row `i` begins with `padding[i]` tokens of padding.

    The original runs each row alone, so that a row takes its state along when the beams are reordered. Where
    the batch is fixed, copies of the row fill it.
    """

    def __init__(self, graph: Graph, original: Original, wanted: Sequence[str], padding: tuple[int, ...]) -> None:
        self._facts, self._wanted, self._random = graph.facts, wanted, np.random.default_rng(len(padding))
        self._states: States = graph.meta.states
        self._batch, self._new, self._past = graph.facts.resolve_all(graph.meta.states.step)
        self._rows = len(padding)
        self._inputs = [node.output for node in graph.parameters if BEAMS not in node.output.names]
        self._copies = self._rows if isinstance(hinted(self._batch), int) else 1
        shapes = [self._shape(pair.shape, self._copies, 1, 0) for pair in self._states.pairs]
        self._references = [_Reference(original, self._states, shapes) for _ in padding]
        length = hinted(self._new)
        self._prompt, self._later = (length, length) if isinstance(length, int) else (_PROMPT, 1)
        self._is_token = np.arange(self._prompt) >= np.minimum(padding, self._prompt - 1)[:, None]
        self._lasting: Tensors = {}

    def turns(self) -> list[Turn]:
        turns = [self._turn("the prompt", self._prompt, np.arange(self._rows), None)]
        for step in range(_STEPS):
            is_reordered = self._rows == len(_PADDING) and step < len(_REORDERINGS)
            beams = np.array(_REORDERINGS[step]) if is_reordered else np.arange(self._rows)
            self._references = [copy.copy(self._references[row]) for row in beams]
            self._is_token = np.pad(self._is_token[beams], ((0, 0), (0, self._later)), constant_values=True)
            title = f"token {step + 1}{', with the beams reordered' * is_reordered}"
            turns.append(self._turn(title, self._later, beams, next(iter(turns[-1].answers.values()))[beams]))
        return turns

    def _turn(self, title: str, new: int, beams: Array, logits: Array | None) -> Turn:
        sizes = Sizes(self._facts, new)
        sizes.past = self._is_token.shape[1] - new
        sizes.shapes = {x: self._shape(x.dims, self._rows, new, sizes.past) for x in self._inputs}
        feed = {x.label: self._value(x, sizes, logits) for x in self._inputs}
        rows = [self._answers(row, feed) for row in range(self._rows)]
        answers = {
            name: np.concatenate([row[name][: len(row[name]) // self._copies] for row in rows]) for name in self._wanted
        }
        return Turn(title, {**feed, BEAMS: beams.astype(np.int32)}, answers, self._is_token[:, -new:])

    def _shape(self, shape: Shape, rows: int, new: int, past: int) -> tuple[int, ...]:
        """The sizes of an encoder's output are not those of a step: its first is taken to be the batch."""
        pairs = ((self._batch, rows), (self._new, new), (self._past, past))
        numbers = {size: number for size, number in pairs if isinstance(size, Expr)}

        def number(axis: int, size: Dim) -> int:
            size, usual = hinted(substitute(self._facts.resolve(size), numbers)), _OTHER_LENGTH if axis else rows
            return size if isinstance(size, int) else int(min(max(usual, size.low), size.high))

        return tuple(number(axis, size) for axis, size in enumerate(shape))

    def _value(self, x: Tensor, sizes: Sizes, logits: Array | None) -> Array:
        shape, is_tokens = sizes.shapes[x], x.label == self._states.tokens
        if x.label == self._states.mask:
            return self._mask(x, shape)
        if "position" in x.label.lower() and len(shape) > 1:
            positions = np.maximum(self._is_token.cumsum(1) - 1, 0)
            return np.broadcast_to(positions[:, sizes.past :], shape).astype(x.dtype)
        value = make_value(x, sizes, "usual", self._random, False, True)
        if is_tokens and logits is not None and shape == (self._rows, 1) and _scores_words(logits, x):
            ranked = np.argsort(-logits[:, -1], -1)  # each beam takes another choice, so that they part
            return np.take_along_axis(ranked, np.arange(self._rows)[:, None], 1).astype(x.dtype)
        if is_tokens or not shape or "position" in x.label.lower() or self._new in x.dims[1:]:
            return value
        return self._lasting.setdefault(x.label, np.broadcast_to(value[-1:], shape))  # beams share an encoder's output

    def _mask(self, x: Tensor, shape: tuple[int, ...]) -> Array:
        if len(shape) == 2:
            return self._is_token.astype(x.dtype)
        causal = np.tri(shape[-2], shape[-1], shape[-1] - shape[-2], bool)
        visible = np.broadcast_to(self._is_token.reshape(self._rows, *[1] * (len(shape) - 2), -1) & causal, shape)
        return (np.where(visible, 0, -1e4) if is_float(x.dtype) else visible).astype(x.dtype)

    def _answers(self, row: int, feed: Tensors) -> Tensors:
        own = {x.label: self._row(x, feed[x.label], row) for x in self._inputs}
        if self._states.takes_padding:
            return self._references[row].run(own, self._wanted)
        is_token = self._is_token[row]
        unpadded = {name: value[:, is_token[-value.shape[1] :]] for name, value in own.items()}
        new, kept = (values[self._states.tokens].shape[1] for values in (own, unpadded))
        answers = self._references[row].run(unpadded, self._wanted)
        return {name: np.insert(y, [0] * (new - kept) * (y.shape[1] == kept), 0, 1) for name, y in answers.items()}

    def _row(self, x: Tensor, value: Array, row: int) -> Array:
        axis = x.dims.index(self._batch) if self._batch in x.dims else 0 if value.ndim > 1 else None
        return value if axis is None else value.take([row] * self._copies, axis)


def _scores_words(logits: Array, tokens: Tensor) -> bool:
    """Whether an output has a score for each row of the table that the tokens index."""
    tables = (port.node.inputs[0] for port in downstream([tokens], carries_data) if port.node.type == "Gather")
    return logits.ndim == 3 and any(table.shape and table.dims[0] == logits.shape[-1] for table in tables)
