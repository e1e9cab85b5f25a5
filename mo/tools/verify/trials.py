"""Finds inputs that the original accepts, and records its answers to them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mo.error import Error
from mo.front.common.runner import CannotLoadError, Tensors, complaint
from mo.graph.graph import Graph
from mo.graph.types import is_float
from mo.tools.verify.original import Original
from mo.tools.verify.sizes import SizeChooser, Sizes
from mo.tools.verify.values import STYLES, is_flag, make_value
from mo.utils.feeds import fitted, read_arrays
from mo.wording import suggestion

_BATCHES = (1, 2)
_MAX_SIZES_TRIED = 24


class Trial(NamedTuple):
    """Inputs for the IR, and what the original makes of them. `kind` says what sets them apart, if anything does."""

    feed: Tensors
    answers: Tensors
    kind: str = ""


def given_trials(inputs: Any, graph: Graph, original: Original, wanted: Sequence[str]) -> list[Trial]:
    """`inputs` is an .npz file or a mapping from names to arrays, or a list of those."""
    trials = []
    for given in inputs if isinstance(inputs, list | tuple) else [inputs]:
        feed = read_feed(given, graph)
        try:
            trials.append(Trial(feed, original.run(feed, wanted)))
        except CannotLoadError:
            raise
        except Exception as error:
            raise Error(f"{original.title} cannot run the original on the given inputs: {complaint(error)}") from error
    if not trials:
        raise Error("the list of inputs to verify on is empty")
    return trials


def generated_trials(graph: Graph, original: Original, wanted: Sequence[str]) -> list[Trial]:
    """One trial, and a second where the model accepts other sizes, or has flags to turn off."""
    has_flags = any(is_flag(node.output) for node in graph.parameters)
    chooser, trials, complaints, length = SizeChooser(graph), list[Trial](), list[str](), 0
    for batch in _BATCHES if chooser.is_dynamic or has_flags else _BATCHES[:1]:
        earlier = [[value.shape for value in trial.feed.values()] for trial in trials if not has_flags]
        fresh = (sizes for sizes in chooser.proposals(batch, length) if list(sizes.shapes.values()) not in earlier)
        for sizes in islice(fresh, _MAX_SIZES_TRIED):
            if trial := _best(_accepted(sizes, not trials, original, wanted, complaints)):
                trials.append(trial)
                length = sizes.length
                break
        if not trials:
            advice = "If it needs particular inputs, give them with --verify_inputs FILE.npz."
            raise Error(f"{original.title} cannot run the original on generated inputs: {complaints[0]}\n{advice}")
    return trials


def made_up_feed(sizes: Sizes, style: str, flags_on: bool, original: Original) -> Tensors:
    random = np.random.default_rng(sizes.length)
    return {
        x.label: make_value(x, sizes, style, random, original.takes_pixels(x.label), flags_on) for x in sizes.shapes
    }


def _accepted(
    sizes: Sizes, flags_on: bool, original: Original, wanted: Sequence[str], complaints: list[str]
) -> Iterator[Trial]:
    for style in STYLES:
        feed = made_up_feed(sizes, style, flags_on, original)
        try:
            yield Trial(feed, original.run(feed, wanted))
        except CannotLoadError:
            raise
        except Exception as error:
            complaints.append(complaint(error))


def _best(trials: Iterator[Trial]) -> Trial | None:
    """The first trial whose answers are numbers, or else the first of all."""
    first = None
    for trial in trials:
        if not any(is_float(value.dtype) and np.isnan(value).any() for value in trial.answers.values()):
            return trial
        first = first or trial
    return first


def read_feed(given: str | PathLike[str] | Mapping[str, Any], graph: Graph) -> Tensors:
    """The user's arrays, checked against the IR's inputs and in their types."""
    arrays = dict(given) if isinstance(given, Mapping) else read_arrays(Path(given))
    inputs = [node.output for node in graph.parameters]
    if len(inputs) == 1 and list(arrays) == ["arr_0"]:  # numpy's name for an array saved without one
        arrays = {inputs[0].label: arrays["arr_0"]}
    feed = {}
    for x in inputs:
        names = [spelling for name in (*x.names, x.label) for spelling in (name, name.removesuffix(":0"))]
        name = next((name for name in names if name in arrays), None)
        if name is None:
            raise Error(f"the inputs to verify on lack '{x.label}'{suggestion(x.label, arrays, most=8)}")
        feed[x.label] = fitted(np.asarray(arrays[name]), x)
    return feed
