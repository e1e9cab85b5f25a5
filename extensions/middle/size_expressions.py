"""Builds the subgraph that yields given symbolic sizes, from the earliest tensors that carry them."""

from __future__ import annotations

import math
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from mo.graph import dim
from mo.graph.dim import Call, Dim, Expr, Shape
from mo.graph.port import Tensor
from mo.graph.types import I64
from mo.ops.builder import Builder
from mo.utils.shape import as_int64, as_scalar, as_vector, join


class Carrier(NamedTuple):
    """A tensor whose shape, or else whose value, holds a size."""

    tensor: Tensor
    in_shape: bool

    @property
    def sizes(self) -> Shape:
        return self.tensor.dims if self.in_shape else self.tensor.elements or ()


class UnbuildableError(Exception):
    """No tensor offered so far carries the size, or its parts."""


class SizeExpressions:
    """Offer tensors in the order in which they are computed; whatever is built then reads only those."""

    def __init__(self, b: Builder) -> None:
        self.b = b
        self.carriers: dict[Dim, Carrier] = {}
        self._last_resorts: dict[Dim, Carrier] = {}
        self._multiples: dict[Dim, Dim] = {}  # a carried size, by what is left of it without its factor and offset
        self._offered: set[Shape] = set()
        self._built: dict[tuple[Shape, int], Tensor] = {}

    def offer(self, carrier: Carrier, last_resort: bool = False) -> None:
        """A last resort is a tensor that nothing but sizes would keep alive."""
        sizes = carrier.sizes
        if sizes in self._offered:
            return
        for size in sizes:
            if isinstance(size, Expr):
                (self._last_resorts if last_resort else self.carriers).setdefault(size, carrier)
                if not last_resort:
                    self._multiples.setdefault(_split_linear(size)[0], size)
        if not last_resort:
            self._offered.add(sizes)

    def build(self, sizes: Shape, rank: int = 1) -> Tensor:
        """An int64 vector of `sizes` or, at rank 0, the only one of them."""
        if dim.is_static(sizes):
            return self.b.const(sizes if rank else sizes[0], I64)
        if (sizes, rank) not in self._built:
            self._built[sizes, rank] = self._vector(sizes) if len(sizes) > 1 else self._single(sizes[0], rank)
        return self._built[sizes, rank]

    def _vector(self, sizes: Shape) -> Tensor:
        """Runs of sizes from one carrier, joined; or, where that takes more nodes, one Gather from all carriers."""
        carried = [self.carriers.get(size) for size in sizes]
        for carrier in filter(None, carried):
            if set(sizes) <= set(carrier.sizes):
                return self._pick(carrier, sizes)
        runs = [
            (carrier, tuple(size for _, size in run))
            for carrier, run in groupby(zip(carried, sizes, strict=True), lambda x: x[0])
        ]
        if sum(1 for carrier, run in runs if carrier and run != carrier.sizes and (run, 1) not in self._built) <= 1:
            return join(self.b, *(part for carrier, run in runs for part in self._parts(carrier, run)))
        sources = list(dict.fromkeys(filter(None, carried)))
        rest = tuple(dict.fromkeys(size for size, carrier in zip(sizes, carried, strict=True) if not carrier))
        pool = [size for carrier in sources for size in carrier.sizes] + list(rest)
        joined = join(self.b, *map(self._whole, sources), *self._parts(None, rest))
        return self.b.Gather(joined, [pool.index(size) for size in sizes], 0)

    def _parts(self, carrier: Carrier | None, run: Shape) -> list[Tensor]:
        if carrier or dim.is_static(run):
            return [self.build(run)]
        return [self.build((size,)) for size in run]

    def _whole(self, carrier: Carrier) -> Tensor:
        b, tensor = self.b, carrier.tensor
        return b.ShapeOf(tensor) if carrier.in_shape else as_vector(b, as_int64(b, tensor))

    def _pick(self, carrier: Carrier, sizes: Shape, rank: int = 1) -> Tensor:
        if not carrier.in_shape and carrier.tensor.shape == () and not rank:
            return as_int64(self.b, carrier.tensor)
        if rank and sizes == carrier.sizes:
            return self._whole(carrier)
        indices = [carrier.sizes.index(size) for size in sizes]
        return self.b.Gather(self._whole(carrier), indices if rank else indices[0], 0)

    def _single(self, size: Dim, rank: int) -> Tensor:
        carrier = self.carriers.get(size)
        other = self._built.get(((size,), 1 - rank))
        if other is not None and other.node.type != "Gather":
            return as_vector(self.b, other) if rank else as_scalar(self.b, other)
        if carrier is None:
            try:
                return self._compute(size, rank)
            except UnbuildableError:
                if (carrier := self._last_resorts.get(size)) is None:
                    raise
        return self._pick(carrier, (size,), rank)

    def _compute(self, size: Dim, rank: int) -> Tensor:
        b = self.b

        def part(size: Dim) -> Tensor:
            return b.const(size, I64) if isinstance(size, int) else self.build((size,), rank)

        core, factor, offset = _split_linear(size)
        if core in self._multiples:
            carried = self._multiples[core]
            _, carried_factor, carried_offset = _split_linear(carried)
            if factor % carried_factor == 0:
                ratio = factor // carried_factor
                return b.Add(b.Multiply(part(carried), ratio), offset - ratio * carried_offset)
            if core == size:
                return b.Divide(b.Subtract(part(carried), carried_offset), carried_factor)
        if core != size:
            return b.Subtract(offset, part(core)) if factor == -1 else b.Add(b.Multiply(part(core), factor), offset)
        if isinstance(size, Call):
            if size.function in (dim.minimum, dim.maximum):
                return reduce(b.Minimum if size.function is dim.minimum else b.Maximum, map(part, size.args))
            if size.function is dim.floordiv and min(map(dim.low, size.args)) >= 0:
                return b.Divide(*map(part, size.args))
        if isinstance(size, dim.Atom):
            raise UnbuildableError
        (monomial, factor), *others = dim.terms_of(size).items()
        if not others:
            return reduce(b.Multiply, map(part, monomial))
        total = part(dim.polynomial({monomial: factor}))
        for monomial, factor in others:
            total = (b.Add if factor > 0 else b.Subtract)(total, part(dim.polynomial({monomial: abs(factor)})))
        return total


def _split_linear(size: Dim) -> tuple[Dim, int, int]:
    """(core, factor, offset), such that `size == core * factor + offset` and the core is as simple as can be."""
    terms = dict(dim.terms_of(size))
    offset = terms.pop((), 0)
    factor = math.gcd(*terms.values()) * (1 if next(iter(terms.values())) > 0 else -1)
    return dim.polynomial({monomial: each // factor for monomial, each in terms.items()}), factor, offset
