"""Chooses sizes for the open axes of a model's inputs, from what its graph says about them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from mo.error import Error
from mo.graph.dim import Dim, Expr, Symbol, atoms_of, substitute
from mo.graph.facts import Facts
from mo.graph.graph import Graph
from mo.graph.port import Tensor

# Lengths to try: those of short texts, then of common images, then of sound.
_LENGTHS = (7, 12, 16, 32, 64, 96, 128, 224, 256, 299, 320, 384, 416, 448, 512, 640, 1024, 3000, 16000, 32000)
_SHORT_LENGTHS = (4, 3, 2, 1)
_SMALLEST_IMAGE = 64
_GUESSED_RANKS = (2, 4, 3, 1, 0)
_MAX_ELEMENTS = 1 << 25


class Sizes:
    """A number for each symbol of the inputs. `past` is the length of a cache that the model extends."""

    def __init__(self, facts: Facts, length: int) -> None:
        self.facts, self.length = facts, length
        self.numbers: dict[Symbol, int] = {}
        self.shapes: dict[Tensor, tuple[int, ...]] = {}
        self.past = 0

    def of(self, dim: Dim) -> Dim:
        return substitute(self.facts.resolve(dim), self.numbers) if isinstance(dim, Expr) else dim

    def choose(self, dim: Dim, target: int) -> int:
        """Number the symbols still open in `dim`, so that it comes near `target`. Returns what it then is."""
        for symbol in atoms_of(self.of(dim)):
            if isinstance(symbol, Symbol) and symbol not in self.numbers:
                rest = self.of(dim)
                factor = abs(rest.terms.get((symbol,), 1)) if isinstance(rest, Expr) else 1
                self.numbers[symbol] = int(min(max(-(-target // factor), symbol.low), symbol.high))
        size = self.of(dim)
        return size if isinstance(size, int) else target


class SizeChooser:
    """Proposes sizes that agree wherever the graph, or the file's names for the axes, suggest that they must."""

    def __init__(self, graph: Graph) -> None:
        self._inputs = [node.output for node in graph.parameters]
        self._meetings = list(dict.fromkeys(_broadcast_pairs(graph)))
        self._known = dict(graph.facts.bindings)
        shapes = {tensor.shape or () for node in graph.ordered() for tensor in node.outputs}
        self._dims = {dim for shape in shapes for dim in shape if isinstance(dim, Expr)}
        self._facts = Facts()
        self._facts.bindings.update(self._known)
        for a, b in self._meetings:
            with suppress(Error):  # then one of them is 1
                self._facts.equate(a, b)
        self._pasts = _cache_lengths(graph)
        self.is_dynamic = any(x.shape is None or any(isinstance(dim, Expr) for dim in x.shape) for x in self._inputs)

    def proposals(self, batch: int, longer_than: int = 0) -> Iterator[Sizes]:
        """Distinct sizes, likeliest first. Those that the graph rules out come last, as it may be wrong."""
        is_image = any(self._is_image(x) for x in self._inputs)
        least = max(longer_than + 1, _SMALLEST_IMAGE if is_image else 0)
        lengths = [n for n in _LENGTHS if n >= least] + [n for n in reversed(_LENGTHS) if n < least]
        ranks = _GUESSED_RANKS if any(x.shape is None for x in self._inputs) else (0,)
        seen, doubtful = set[object](), []
        for rows, length, uneven, rank in product((batch, 1), (*lengths, *_SHORT_LENGTHS), (True, False), ranks):
            for spans_past in (True, False) if self._pasts else (False,):
                sizes = self._assign(rows, length, uneven, rank, spans_past)
                key = tuple(sizes.shapes.values())
                if key in seen or any(size < 0 for shape in key for size in shape):
                    continue
                if seen and self.is_dynamic and sum(map(math.prod, key)) > _MAX_ELEMENTS:
                    continue
                seen.add(key)
                if self._is_consistent(sizes):
                    yield sizes
                else:
                    doubtful.append(sizes)
        yield from doubtful

    def _is_image(self, x: Tensor) -> bool:
        return len(x.shape or ()) == 4 and sum(isinstance(dim, Expr) for dim in x.dims[1:]) >= 2 and not self._pasts

    def _assign(self, rows: int, length: int, uneven: bool, rank: int, spans_past: bool) -> Sizes:
        """`uneven` gives each axis another length, which shows up axes that a conversion has swapped."""
        sizes, by_name = Sizes(self._facts, length), dict[str, int]()
        step = (32 if length >= _SMALLEST_IMAGE else length // 2) * uneven
        shapes = {x: tuple(Symbol() for _ in range(rank)) if x.shape is None else x.shape for x in self._inputs}
        axes = [(x, axis, dim) for x, shape in shapes.items() for axis, dim in enumerate(shape)]
        has_rows = max(map(len, shapes.values()), default=0) > 1

        def choose(axis: int, dim: Dim) -> int:
            name = dim.name if isinstance(dim, Symbol) else "?"
            if "batch" in name.lower() and has_rows:
                target = rows
            elif "channel" in name.lower():
                target = 3
            elif axis == 0 and has_rows and not re.search("seq|len|time|frame", name, re.I):
                target = rows
            else:
                target = length + step * (axis % 2 == 0 and axis > 0)
            size = sizes.choose(dim, by_name.get(name, target))
            if name != "?":
                by_name.setdefault(name, size)
            return size

        spans = {(x, axis) for x, axis, _ in axes if spans_past and is_mask(x) and 0 < axis == len(shapes[x]) - 1}
        for x, axis, dim in sorted(axes, key=lambda entry: not isinstance(self._facts.resolve(entry[2]), Symbol)):
            if (x, axis) not in spans:
                choose(axis, dim)
        if self._pasts:
            past, total = self._pasts[0]
            sizes.past = sizes.choose(past, length)
            for x, axis in spans:
                sizes.choose(shapes[x][axis], span if isinstance(span := sizes.of(total), int) else sizes.past + length)
        sizes.shapes = {x: tuple(choose(*entry) for entry in enumerate(shape)) for x, shape in shapes.items()}
        return sizes

    def _is_consistent(self, sizes: Sizes) -> bool:
        bound = {atom: sizes.of(atom) for atom in self._facts.bindings if isinstance(atom, Symbol)}
        numbers = {**sizes.numbers, **bound}

        def known(*dims: Dim) -> set[int]:
            return {size for dim in dims if isinstance(size := substitute(dim, numbers), int)}

        return (
            all(len(known(*pair) - {1}) <= 1 for pair in self._meetings)
            and all(len(known(*pair)) <= 1 for pair in self._known.items())
            and min(known(*self._dims), default=1) > 0
        )


def is_mask(x: Tensor) -> bool:
    return "mask" in x.label.lower()


def _broadcast_pairs(graph: Graph) -> Iterator[tuple[Dim, Dim]]:
    """Sizes that meet in an op that broadcasts, and so are equal unless one is 1."""
    for node in graph.ordered():
        if node.get("auto_broadcast") == "numpy":
            shapes = [x.shape for x in node.inputs if x.shape]
        elif node.type == "ScaledDotProductAttention" and len(node.inputs) > 3:
            query, key, _, mask = (x.shape for x in node.inputs[:4])
            shapes = [(*query[:-1], key[-2]), mask] if query and key and mask else []
        else:
            continue
        for index, shape in enumerate(shapes):
            for other in shapes[:index]:
                for a, b in zip(reversed(other), reversed(shape), strict=False):
                    if a != b and 1 not in (a, b):
                        yield a, b


def _cache_lengths(graph: Graph) -> list[tuple[Dim, Dim]]:
    """For each input that the model appends to, or whose name says so, its length before and after."""
    found = []
    for node in graph.of_type("Concat"):
        past, whole = node.inputs[0], node.output
        is_cache = past.node.type == "Parameter" and past.shape and whole.shape and past.rank > 2
        if is_cache and isinstance(past.dims[node.axis], Expr):
            found.append((past.dims[node.axis], whole.dims[node.axis]))
    for x in (node.output for node in graph.parameters if re.search("past|cache", node.output.label)):
        if x.shape and x.rank > 2 and isinstance(x.shape[-2], Expr):
            found.append((x.shape[-2], Symbol()))
    return found
