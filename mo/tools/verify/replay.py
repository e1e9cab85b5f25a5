"""Makes up sequences of inferences for an original that keeps state itself, as a stateful IR does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product

import numpy as np

from mo.front.common.runner import CannotLoadError, Tensors
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import is_float
from mo.middle.states import BEAMS
from mo.tools.verify.generation import Turn
from mo.tools.verify.original import Original
from mo.tools.verify.sizes import SizeChooser, Sizes, is_mask
from mo.tools.verify.values import make_value

_STEPS = 3
_MOST_SIZES_TRIED = 4


def replayed(feeds: Sequence[Tensors], original: Original, wanted: Sequence[str]) -> list[Turn]:
    """The feeds as successive steps of an `original` that has not run yet."""
    return [Turn(f"step {step}", feed, original.run(feed, wanted)) for step, feed in enumerate(feeds, 1)]


def made_up_sequences(graph: Graph, fresh: Callable[[], Original], wanted: Sequence[str]) -> list[list[Turn]]:
    """One for each batch size. The steps are those of a decoder if the original takes them, or else all of one size."""
    chooser, sequences, errors = SizeChooser(graph), list[list[Turn]](), []
    is_decoder = any(is_mask(node.output) or node.output.label == BEAMS for node in graph.parameters)
    for batch in (1, 2) if chooser.is_dynamic else (1,):
        proposals = islice(chooser.proposals(batch), _MOST_SIZES_TRIED)
        for sizes, decodes in product(proposals, (True, False) if is_decoder else (False,)):
            original = fresh()
            try:
                sequences.append(replayed(list(_feeds(sizes, decodes, original)), original, wanted))
                break
            except CannotLoadError:
                raise
            except Exception as error:
                errors.append(error)
        if not sequences:
            raise errors[0]
    return sequences


def _feeds(sizes: Sizes, decodes: bool, original: Original) -> Iterator[Tensors]:
    """A decoder gets a prompt and then single tokens, with a mask that grows and beams that swap."""
    random, first = np.random.default_rng(0), dict(sizes.shapes)
    tokens = [
        x for x in first if len(first[x]) > 1 and not is_mask(x) and (not is_float(x.dtype) or "embed" in x.label)
    ]
    rows = next((shape[0] for shape in first.values() if len(shape) > 1), 1)
    sizes.past = 0
    for step in range(_STEPS):
        sizes.shapes = dict(first)
        if decodes and tokens:
            sizes.shapes |= {x: _with_length(x, first[x], 1, 1) for x in tokens if step}
            new = sizes.shapes[tokens[0]][1]
            sizes.shapes |= {x: _with_length(x, first[x], -1, sizes.past + new) for x in first if is_mask(x)}
        feed = {x.label: make_value(x, sizes, "usual", random, original.takes_pixels(x.label), True) for x in first}
        feed |= {x.label: np.ones_like(feed[x.label]) for x in first if is_mask(x) and len(first[x]) == 2}
        if BEAMS in feed:
            feed[BEAMS] = np.roll(np.arange(rows, dtype=feed[BEAMS].dtype), step)
        sizes.past += sizes.shapes[tokens[0]][1] if tokens else 0
        yield feed


def _with_length(x: Tensor, shape: tuple[int, ...], axis: int, length: int) -> tuple[int, ...]:
    """`shape` with another size on one axis, unless the input fixes that."""
    if not shape or (x.shape and isinstance(x.shape[axis], int)):
        return shape
    return tuple(length if index == axis % len(shape) else size for index, size in enumerate(shape))
