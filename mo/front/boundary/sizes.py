"""Gives the inputs the sizes of `--input`, `--input_shape`, `--batch` and `--dims`."""

from __future__ import annotations

from typing import NamedTuple

from mo.error import Error, about
from mo.front.boundary.layouts import batch_axis, layouts_of
from mo.front.boundary.places import fed_inputs, input_named, label, positional_inputs, suggestions
from mo.front.common.source import Input, Source
from mo.graph.dim import Dim, Shape, Symbol, high, is_static, low, show, substitute
from mo.options import Bounds, LayoutMap, Options, Size, Sizes


class FixedBatch(NamedTuple):
    """A batch that the file fixes at `old`, and that is to be `new`. `axes` says where it is, by input tensor.

    It `is_certain` unless a new shape merely changes a first axis that is not 1.
    """

    old: int
    new: Dim
    axes: dict[str, int]
    is_certain: bool


class Resizing(NamedTuple):
    """`pins` holds the numbers for the axes that the file leaves open. In the inputs' shapes those stay symbols."""

    pins: dict[Symbol, int]
    batch: FixedBatch | None


def resize(source: Source, options: Options) -> Resizing:
    """Set the shapes of the source's inputs."""
    layouts = layouts_of(source, options)[0]
    inputs = fed_inputs(source)
    in_file = {fed.tensor: fed.shape for fed in inputs}
    asked = _asked_shapes(source, options)
    if options.batch is not None:
        with about("--batch"):
            asked |= _with_batch(source, layouts, options.batch, asked)
    pins: dict[Symbol, int] = {}
    for fed in inputs:
        if fed.tensor in asked:
            fed.shape = _merged(fed.shape, asked[fed.tensor], pins)
        if fed.fed_dtype is not None and fed.fed_dtype in fed.other_dtypes:
            fed.dtype, fed.fed_dtype = fed.fed_dtype, None
    with about("--dims"):
        for name, size in options.dims.items():
            _tie(inputs, name, size, pins)
    if not source.front_end.takes_any_shape:
        return Resizing(pins, _fixed_batch(source, layouts, in_file, pins))
    # The model means what it says at a new shape, even if it mixes the samples. Only --batch asks to rewrite it.
    is_rewritten = options.batch is not None and source.has_reshapes()
    return Resizing(pins, _fixed_batch(source, layouts, in_file, pins) if is_rewritten else None)


# A size of None is left as the file has it.
_Asked = dict[str, tuple["Size | None", ...]]


def _asked_shapes(source: Source, options: Options) -> _Asked:
    shapes: list[tuple[Input, Sizes | None]]
    if options.input and not options.input[0].name:
        with about("--input"):
            inputs = positional_inputs(source, options, len(options.input), "item")
        for fed, item in zip(inputs, options.input, strict=True):
            fed.fed_dtype = item.type
        shapes = [(fed, item.shape) for fed, item in zip(inputs, options.input, strict=True)]
    else:
        shapes = [(input_named(item.name or "", source), item.shape) for item in options.listed_inputs]
    if options.input_shape:
        with about("--input_shape"):
            inputs = positional_inputs(source, options, len(options.input_shape), "shape")
        shapes = list(zip(inputs, options.input_shape, strict=True))
    return {fed.tensor: shape for fed, shape in shapes if shape is not None}


def _with_batch(source: Source, layouts: dict[str, LayoutMap], batch: Size, asked: _Asked) -> _Asked:
    found: _Asked = {}
    for fed in fed_inputs(source):
        if fed.tensor not in asked and fed.shape is None:
            raise Error(f"the rank of '{label(fed)}' is not known: give its shape in --input")
        sizes = list(asked.get(fed.tensor, [None] * len(fed.shape or ())))
        axis, is_named = batch_axis(layouts, fed, len(sizes))
        if axis is None:
            continue
        is_named = is_named or source.front_end.takes_any_shape
        if sizes[axis] not in (None, 1, Bounds(), batch):
            raise Error(f"--input gives '{label(fed)}' another batch")
        if not is_named and sizes[axis] is None and fed.shape and isinstance(old := fed.shape[0], int) and old > 1:
            raise Error(
                f"axis 0 of '{label(fed)}' {show(fed.shape)} may not be a batch. If it is, say so with "
                f'--layout "{label(fed)}(n...)"; if the input has none, with --layout "{label(fed)}(...)"'
            )
        sizes[axis] = batch
        found[fed.tensor] = tuple(sizes)
    if not found:
        raise Error("no input has a batch axis")
    return found


def _merged(in_file: Shape | None, asked: tuple[Size | None, ...], pins: dict[Symbol, int]) -> Shape:
    if in_file is None or len(in_file) != len(asked):
        in_file = tuple(Symbol() for _ in asked)
    shape: list[Dim] = []
    for old, size in zip(in_file, asked, strict=True):
        name = old.name if isinstance(old, Symbol) else "?"
        if isinstance(size, Bounds):
            shape.append(Symbol(name, *size))
        elif size is not None and isinstance(old, Symbol):
            shape.append(symbol := Symbol(name, hint=size))
            pins[symbol] = size
        else:
            shape.append(old if size is None else size)
    return tuple(shape)


def _tie(inputs: list[Input], name: str, size: Size, pins: dict[Symbol, int]) -> None:
    """Make all axes of that name one size, which must suit what the other options say of each."""
    symbols = [dim for fed in inputs for dim in fed.shape or () if isinstance(dim, Symbol) and dim.name != "?"]
    if not (tied := [symbol for symbol in symbols if symbol.name == name]):
        hint = suggestions(name, [symbol.name for symbol in symbols]) or "; use --input_shape"
        raise Error(f"no input has an axis named '{name}'{hint}")
    ranges = [size if isinstance(size, Bounds) else (size, size), *((symbol.low, symbol.high) for symbol in tied)]
    numbers = {pins.pop(symbol) for symbol in tied if symbol in pins}
    least, most = max(ends[0] for ends in ranges), min(ends[1] for ends in ranges)
    if least > most or len(numbers) > 1 or not all(least <= number <= most for number in numbers):
        raise Error(f"the sizes that the options give to '{name}' contradict each other")
    common = int(least) if least == most else numbers.pop() if numbers else Symbol(name, least, most)
    for fed in inputs:
        fed.shape = fed.shape and tuple(common if dim in tied else dim for dim in fed.shape)


class _FirstAxis(NamedTuple):
    """An axis that may be an input's batch. An open `new` size is compared by its `bounds`."""

    axis: int
    old: Dim
    new: Dim
    is_named: bool

    @property
    def is_open(self) -> bool:
        return not isinstance(self.old, int)

    @property
    def bounds(self) -> tuple[float, float]:
        return low(self.new), high(self.new)


def _fixed_batch(
    source: Source, layouts: dict[str, LayoutMap], in_file: dict[str, Shape | None], pins: dict[Symbol, int]
) -> FixedBatch | None:
    """The batch axes, if the options change a fixed size on some of them, and on all of those alike."""
    found: dict[str, _FirstAxis] = {}
    for fed in fed_inputs(source):
        old, new = in_file[fed.tensor], fed.shape
        if old and new and len(old) == len(new):
            axis, is_named = batch_axis(layouts, fed, len(old))
            if axis is not None and (is_named or len(old) > 1 or old[axis] == 1 or not is_static(old)):
                found[fed.tensor] = _FirstAxis(axis, old[axis], substitute(new[axis], pins), is_named)
    changed = [first for first in found.values() if not first.is_open and first.old not in (0, first.new)]
    certain = [first for first in changed if first.is_named or first.old == 1]
    if len({(first.old, first.bounds) for first in certain or changed}) != 1:
        if certain and source.has_reshapes():
            raise Error("the inputs' batches do not change alike; give an input that has none a layout without N")
        return None
    lead = (certain or changed)[0]
    alike = {tensor: first for tensor, first in found.items() if first.bounds == lead.bounds}
    axes = {tensor: first.axis for tensor, first in alike.items() if first.old == lead.old or first.is_open}
    return FixedBatch(int(low(lead.old)), lead.new, axes, bool(certain))
