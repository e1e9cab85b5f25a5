"""Reads `--calibration_data`, and checks it against a model's inputs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from mo.error import Error, about
from mo.front.common.runner import Tensors
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array, is_float
from mo.utils.feeds import fitted, read_arrays
from mo.wording import suggestion

T = TypeVar("T")

_HELD_OUT_SHARE, _MOST_HELD_OUT = 8, 16


def read_samples(data: Any, graph: Graph, complete: Callable[[Tensors], Tensors] = dict) -> list[Tensors]:
    """Feeds for the graph, by its inputs' labels. `complete` may add the inputs that a sample can leave out.

    `data` is an .npz file or a mapping, with the samples on a new first axis; a list of feeds; or a folder of images.
    """
    inputs = [node.output for node in graph.parameters]
    with about("--calibration_data"):
        if isinstance(data, Path) and data.is_dir():
            from .images import read_images

            data = read_images(data, inputs)
        given = read_arrays(data) if isinstance(data, Path) else data
        samples = _unstacked(given) if isinstance(given, Mapping) else given
        if not len(samples):
            raise Error("it holds no sample")
        feeds = []
        for number, sample in enumerate(samples):
            with about(f"sample {number}"):
                feeds.append(_checked(complete(_by_label(sample, inputs)), inputs))
        return feeds


def split(feeds: list[Tensors]) -> tuple[list[Tensors], list[Tensors]]:
    """The feeds to calibrate on, and some from all over the list to judge by. Of very few, none can be spared."""
    count = min(len(feeds) // _HELD_OUT_SHARE, _MOST_HELD_OUT)
    spared = spread(range(len(feeds)), count)
    return [feed for at, feed in enumerate(feeds) if at not in spared], [feeds[at] for at in spared]


def spread(items: Sequence[T], count: int) -> list[T]:
    """Up to so many items, from all over the list."""
    count = min(count, len(items))
    return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]


def _unstacked(arrays: Mapping[str, Any]) -> list[Tensors]:
    counts = {name: _count(array) for name, array in arrays.items()}
    if len(set(counts.values())) > 1:
        listed = ", ".join(f"'{name}' has {count}" for name, count in counts.items())
        raise Error(f"the inputs must have as many samples along their first axes, but {listed}")
    return [{name: array[at] for name, array in arrays.items()} for at in range(max(counts.values(), default=0))]


def _count(samples: Any) -> int:
    """A list may hold samples of different shapes."""
    return len(samples) if isinstance(samples, list | tuple) or np.ndim(samples) else 0


def _as_array(value: Any, name: str) -> Array:
    try:
        return np.asarray(value)
    except (ValueError, TypeError, RuntimeError) as error:  # ragged lists, or a framework's tensor that resists
        raise Error(f"what is given for '{name}' is not an array: {error}") from error


def _by_label(sample: Any, inputs: Sequence[Tensor]) -> Tensors:
    if not isinstance(sample, Mapping):
        values = sample if isinstance(sample, tuple) else (sample,)
        return {x.label: _as_array(value, x.label) for x, value in zip(inputs, values, strict=False)}
    labels = {
        spelling: x.label
        for x in inputs
        for name in (*x.names, x.label)
        for spelling in (name, name.removesuffix(":0"))
    }
    if list(sample) == ["arr_0"] and inputs:  # numpy's name for an array saved without one
        labels["arr_0"] = inputs[0].label
    for name in sample:
        if name not in labels:
            raise Error(f"the model has no input '{name}'{suggestion(str(name), labels, most=8)}")
    return {labels[name]: _as_array(value, name) for name, value in sample.items()}


def _checked(feed: Tensors, inputs: Sequence[Tensor]) -> Tensors:
    checked = {}
    for x in inputs:
        if x.label not in feed:
            raise Error(f"it lacks the input '{x.label}'")
        value = feed[x.label]
        if x.shape is not None and value.ndim == x.rank - 1 and x.rank > 1:
            hint = "stack whole inputs, with their batch axis, on a new first axis"
            raise Error(f"the input '{x.label}' has {x.rank} axes, and the sample {value.ndim}: {hint}")
        checked[x.label] = value = fitted(value, x)
        if is_float(value.dtype) and not np.isfinite(value).all():
            raise Error(f"'{x.label}' holds NaN or infinity")
    return checked
