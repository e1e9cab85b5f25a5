"""Symbolic shapes, spelled for reading rather than for proof."""

from __future__ import annotations

from mo.graph.dim import Dim, Expr, Symbol, atoms_of, substitute
from mo.graph.port import Tensor
from mo.graph.types import short_name

_LONGEST_FORMULA = 20


class Spelling:
    """Takes axes that the file names alike as one, so that `broadcast(batch, batch)` reads `batch`.

    `abbreviations` holds what `brief` has put in place of long formulas.
    """

    def __init__(self) -> None:
        self.abbreviations: dict[str, str] = {}
        self._by_name: dict[str, Symbol] = {}
        self._spelled: dict[Dim, int | str] = {}

    def size(self, dim: Dim) -> int | str:
        if dim not in self._spelled:
            symbols = [atom for atom in atoms_of(dim) if isinstance(atom, Symbol) and atom.name != "?"]
            tied = substitute(dim, {symbol: self._by_name.setdefault(symbol.name, symbol) for symbol in symbols})
            self._spelled[dim] = str(tied).replace(", ", ",") if isinstance(tied, Expr) else tied
        return self._spelled[dim]

    def brief(self, dim: Dim) -> str:
        text = str(self.size(dim))
        if len(text) <= _LONGEST_FORMULA:
            return text
        return self.abbreviations.setdefault(text, f"#{len(self.abbreviations) + 1}")

    def shape(self, x: Tensor) -> str:
        return "[...]" if x.shape is None else f"[{','.join(map(self.brief, x.shape))}]"

    def signature(self, x: Tensor) -> str:
        return short_name(x.dtype) + self.shape(x)
