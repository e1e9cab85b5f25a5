"""Further trials, for what the first ones leave untouched: left padding, long axes, and the runtime's `reshape()`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import numpy as np

from mo.convert import Model
from mo.front.common.runner import Tensors
from mo.graph.dim import hinted, is_static
from mo.graph.graph import Graph
from mo.graph.port import Tensor
from mo.graph.types import Array, is_integer
from mo.ops.recurrent import Recurrent
from mo.tools.verify.original import Original
from mo.tools.verify.sizes import SizeChooser, is_mask
from mo.tools.verify.trials import Trial, made_up_feed

LEFT_PADDED, LONG, RESHAPED = "padded on the left", "with a long axis", "after reshape()"

_PADDING = 2
_EXACT_POSITIONS = 256  # in bf16
_MOST_WEIGHTS_FOR_LONG_AXES = 10_000_000
_MOST_TRIES = 3
_MOST_CHANNELS = 4
_STRIDE = 32


def varied_trials(
    first: Sequence[Trial], converted: Model, translated: Graph, original: Original, wanted: Sequence[str]
) -> list[Trial]:
    """One trial of each kind that the model has and the original can run."""
    graph, feed = converted.graph, first[-1].feed
    kinds = {
        LEFT_PADDED: _left_padded(feed, graph),
        LONG: _long(first, graph, original),
        RESHAPED: _resized(feed, converted, translated),
    }
    trials = (_first_accepted(kind, feeds, original, wanted) for kind, feeds in kinds.items())
    return list(filter(None, trials))


def _first_accepted(kind: str, feeds: Iterable[Tensors], original: Original, wanted: Sequence[str]) -> Trial | None:
    for feed in islice(feeds, _MOST_TRIES):
        try:
            return Trial(feed, original.run(feed, wanted), kind)
        except Exception:  # the original does not take such inputs
            continue
    return None


def _left_padded(feed: Tensors, graph: Graph) -> Iterator[Tensors]:
    names = (node.output.label for node in graph.parameters if is_mask(node.output))
    masks = {name: np.ones_like(feed[name]) for name in names if _is_padding_mask(feed[name])}
    for mask in masks.values():
        mask[-1, :_PADDING] = 0
    if masks:
        yield feed | masks


def _is_padding_mask(value: Array) -> bool:
    return value.ndim == 2 and value.size > 0 and value.shape[1] > _PADDING and bool(np.isin(value, (0, 1)).all())


def without_left_padding(got: Array, want: Array, feed: Tensors) -> Array:
    """`got`, with the original's answers at the padding before the tokens. A NaN there stays, since it would spread.

    Under a causal mask those positions see no key at all, and each runtime makes something else of that.
    """
    for mask in (value for name, value in feed.items() if "mask" in name.lower() and _is_padding_mask(value)):
        is_padding = (mask.cumsum(1) == 0) & mask.any(1, keepdims=True)
        if not is_padding.any() or got.shape != want.shape or got.shape[:1] != mask.shape[:1]:
            continue
        # Tokens are on axis 1, or on axis 2 behind the heads.
        for axis in [axis for axis in (2, 1)[got.ndim < 4 :] if got.shape[axis : axis + 1] == mask.shape[1:]][:1]:
            spread = np.expand_dims(is_padding, [other for other in range(1, got.ndim) if other != axis])
            got = np.where(spread & (got == got), want, got).astype(got.dtype)
    return got


def _long(first: Sequence[Trial], graph: Graph, original: Original) -> Iterator[Tensors]:
    """Axes with more positions than bf16 can tell apart. They would make a large model slow to verify."""
    weights = sum(node.value.size for node in graph.of_type("Const"))
    if weights > _MOST_WEIGHTS_FOR_LONG_AXES:
        return
    longest = {name: max(value.shape, default=0) for name, value in first[-1].feed.items()}
    for sizes in islice(SizeChooser(graph).proposals(1, _EXACT_POSITIONS), _MOST_TRIES * 2):
        if any(max(shape, default=0) > max(longest[x.label], _EXACT_POSITIONS) for x, shape in sizes.shapes.items()):
            yield made_up_feed(sizes, "usual", True, original)


def _resized(feed: Tensors, converted: Model, translated: Graph) -> Iterator[Tensors]:
    """Other sizes for the axes that the IR fixes, and that no op of the model forces."""
    if converted.options.static_shape:
        return
    fixed = {node.output.label: _free_axes(node.output, translated) for node in converted.graph.parameters}
    has_rows = any(value.ndim > 1 for value in feed.values())  # then axis 0 is the batch
    lengths = {
        name: [axis for axis in axes if axis >= has_rows and feed[name].shape[axis] > _MOST_CHANNELS]
        for name, axes in fixed.items()
    }
    if any(lengths.values()):
        yield {name: _grown(value, lengths[name]) for name, value in feed.items()}
    # Where a Reshape hard-codes the batch, the original would run a row at a time, which the IR need not follow.
    if (
        (batched := _batched(feed))
        and all(0 in fixed[name] for name in batched)
        and not converted.source.has_reshapes()
    ):
        yield feed | {name: _grown(feed[name], [0]) for name in batched}


def _batched(feed: Tensors) -> list[str]:
    """The inputs whose first axis must grow with the batch: the tables, and integers such as a label for each row."""
    rows = {len(value) for value in feed.values() if value.ndim > 1}
    return [
        name
        for name, value in feed.items()
        if value.ndim > 1 or (value.ndim == 1 and (not rows or (len(value) in rows and is_integer(value.dtype))))
    ]


def _free_axes(x: Tensor, translated: Graph) -> list[int]:
    """The axes that an input of the IR fixes, less those whose sizes the translated model's ops are known to force."""
    axes = [axis for axis, size in enumerate(x.shape or ()) if isinstance(size, int) and size > 0]
    source = next((node.output.shape for node in translated.parameters if node.output.label == x.label), None)
    if not source or is_static(source) or len(source) != len(x.shape or ()):
        return axes
    # PyTorch's recurrent kernels do not check the width of their input.
    widths = {shape[-1] for node in translated.of_type(Recurrent) if (shape := node.inputs[0].shape)}
    sizes = translated.facts.resolve_all(source)
    forced = {
        axis
        for axis, size in enumerate(sizes)
        if isinstance(size, int) or source[axis] in widths or sizes.count(size) > 1  # such as the sides of a square
    }
    return [axis for axis in axes if axis not in forced or hinted(source[axis]) != x.dims[axis]]


def _grown(value: Array, axes: Sequence[int]) -> Array:
    """Longer axes, filled from their own elements. A size stays a multiple of the strides that divide it."""
    for axis in axes:
        size = value.shape[axis]
        extra = np.random.default_rng(size).integers(0, size, np.gcd(size, _STRIDE))
        value = value.take([*range(size), *extra], axis)
    return value
