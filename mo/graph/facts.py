"""What a graph's ops force on its symbols: equalities, bounds and divisibility."""

from __future__ import annotations

import math
from typing import Any

from mo.error import ShapeError
from mo.graph.dim import (
    Atom,
    Call,
    Dim,
    Expr,
    Shape,
    Symbol,
    atoms_of,
    floordiv,
    high,
    if_zero,
    low,
    may_be,
    minimum,
    polynomial,
    reapply,
    rebuild,
    roots,
    terms_of,
)


class Facts:
    """Statements that hold whenever the model runs without error, each kept as "this atom is that expression".

    A body may never run, so its facts come from the outer graph and it adds none.
    """

    def __init__(self, outer: Facts | None = None, learns: bool = True) -> None:
        self._learns = learns and outer is None
        self.bindings: dict[Atom, Dim] = outer.bindings if outer else {}
        self._resolved: dict[Any, Any] = outer._resolved if outer else {}

    def copy(self) -> Facts:
        twin = Facts(learns=self._learns)
        twin.bindings.update(self.bindings)
        return twin

    def resolve(self, dim: Dim) -> Dim:
        """`dim` in its simplest form, given all that is known."""
        if not isinstance(dim, Expr):
            return dim
        known = self._resolved.get(dim)
        if known is None:
            self._resolved[dim] = dim  # a call may be bound to one that simplifies back to it
            known = self._resolved[dim] = self._resolve(dim)
        return known

    def resolve_all(self, dims: Shape) -> Shape:
        known = self._resolved.get(dims)
        if known is None:
            known = self._resolved[dims] = tuple(map(self.resolve, dims))
        return known

    def _resolve(self, dim: Expr) -> Dim:
        if not isinstance(dim, Atom):
            return rebuild(dim, self.resolve)
        if dim in self.bindings:
            return self.resolve(self._follow(dim))
        if isinstance(dim, Call) and dim.function is if_zero and self._is_positive(dim.args[0]):
            return self.resolve(dim.args[0])
        if isinstance(dim, Call) and (args := tuple(map(self.resolve, dim.args))) != dim.args:
            return self.resolve(reapply(dim, args))
        return dim

    def _follow(self, atom: Atom) -> Dim:
        """What `atom` is bound to, past any chain of symbols. Each layer may lengthen one, so it is cut short."""
        chain = [atom]
        while isinstance(value := self.bindings[chain[-1]], Symbol) and value in self.bindings:
            chain.append(value)
        self.bindings.update(dict.fromkeys(chain, value))
        return value

    def _is_positive(self, dim: Dim) -> bool:
        return all(self.resolve(minimum(root, 1)) == 1 for root in roots(dim))

    def equate(self, a: Dim, b: Dim, what: str = "sizes") -> Dim:
        """Record that `a == b` and return that size. Raises where they cannot be equal."""
        if a == b:
            return a
        a, b = self.resolve(a), self.resolve(b)
        difference = a - b
        if not may_be(difference, 0):
            raise ShapeError(f"{what} {a} and {b} must be equal")
        if isinstance(difference, Expr):
            self._solve(difference)
        return b if isinstance(b, int) else self.resolve(a)

    def bound(self, dim: Dim, least: float = -math.inf, most: float = math.inf) -> None:
        """Record that `least <= dim <= most`."""
        dim = self.resolve(dim)
        if low(dim) >= least and high(dim) <= most:
            return
        if linear := _linear(dim):
            atom, factor, offset = linear
            ends = zip(sorted((end - offset) / factor for end in (least, most)), (math.ceil, math.floor), strict=True)
            first, last = (end if math.isinf(end) else to_int(end) for end, to_int in ends)
            if isinstance(atom, Symbol):
                self._narrow(atom, first, last)
                return
            if isinstance(atom, Call) and atom.function is floordiv and isinstance(divisor := atom.args[1], int):
                self.bound(atom.args[0], first * divisor, (last + 1) * divisor - 1)
                return
        if least > 0:
            for root in roots(dim):
                if root != dim and low(root) == 0:
                    self.bound(root, 1)
                elif low(root) == 0 and isinstance(capped := minimum(root, 1), Atom):
                    self._bind(capped, 1)

    def divisible(self, dim: Dim, divisor: int) -> None:
        """Record that `divisor` divides `dim`."""
        if (linear := _linear(self.resolve(dim))) and linear[2] % divisor == 0:
            symbol, factor, _ = linear
            if (step := divisor // math.gcd(divisor, factor)) > 1 and isinstance(symbol, Symbol) and symbol.low >= 0:
                most = symbol.high if math.isinf(symbol.high) else symbol.high // step
                self._bind(
                    symbol,
                    step
                    * Symbol(f"({symbol}/{step})", -(-symbol.low // step), most, symbol.hint and symbol.hint // step),
                )

    def _solve(self, zero: Expr) -> None:
        """Eliminate one atom of `zero == 0`, where that loses none of its bounds.

        Symbols go before calls, whose structure proves more; those without a hint first, and newer ones before older.
        """
        common = math.gcd(*zero.terms.values())
        terms = {monomial: factor // common for monomial, factor in zero.terms.items()}
        lone = [monomial[0] for monomial, factor in terms.items() if len(monomial) == 1 and abs(factor) == 1]
        for atom in sorted(lone, key=_dispensability, reverse=True):
            value = atom - terms[atom,] * polynomial(terms)
            if atom in atoms_of(value):
                continue
            if isinstance(value, Atom) or low(value) >= min(atom.low, 0):
                self._bind(atom, value)
                self.bound(value, atom.low, atom.high)
                return

    def _narrow(self, symbol: Symbol, least: float, most: float) -> None:
        least, most = max(least, symbol.low), min(most, symbol.high)
        if least <= most:
            self._bind(symbol, int(least) if least == most else Symbol(symbol.name, least, most, symbol.hint))

    def _bind(self, atom: Atom, value: Dim) -> None:
        if self._learns and atom not in self.bindings:
            self.bindings[atom] = value
            self._resolved.clear()


def _dispensability(atom: Atom) -> tuple[bool, bool, int]:
    return isinstance(atom, Symbol), isinstance(atom, Symbol) and atom.hint is None, atom.serial


def _linear(dim: Dim) -> tuple[Atom, int, int] | None:
    """`dim` as (atom, factor, offset), where it is `factor * atom + offset`."""
    terms = dict(terms_of(dim))
    offset = terms.pop((), 0)
    if len(terms) == 1:
        ((monomial, factor),) = terms.items()
        if len(monomial) == 1:
            return monomial[0], factor, offset
    return None
