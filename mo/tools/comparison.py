"""How two IRs differ, in a few lines."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mo.convert import Model, read_ir
from mo.error import Error
from mo.graph.graph import Graph
from mo.utils.ir_engine.differences import Difference, differences
from mo.wording import counted

_SHOWN_OF_A_KIND = 5
# A changed shape is mostly the echo of another change, so those come last.
_KINDS = ("interface", "removed", "added", "type", "attribute", "wiring", "weights", "element type", "shape")


@dataclass(frozen=True)
class Change:
    """One way in which the second IR differs from the first. `layer` is the second's name for it, if it has one."""

    kind: str
    layer: str
    layer_type: str
    detail: str

    def __str__(self) -> str:
        return f"{self.layer_type} '{self.layer}'{': ' * bool(self.detail)}{self.detail}"


@dataclass(frozen=True)
class Diff:
    equal: bool
    changes: list[Change]

    def text(self, limit: int | None = _SHOWN_OF_A_KIND) -> str:
        """The changes by kind, at most `limit` of each."""
        if self.equal:
            return "The IRs are equal."
        lines = [f"The second IR differs from the first in {counted(len(self.changes), 'place')}."]
        for kind in sorted({change.kind for change in self.changes}, key=_KINDS.index):
            changes = [change for change in self.changes if change.kind == kind]
            shown, rest = changes[:limit], changes[len(changes[:limit]) :]
            lines += [f"{kind}:", *(f"  {change}" for change in shown)]
            if rest:
                types = Counter(change.layer_type for change in rest).most_common()
                listed = ", ".join([f"{count} {type}" for type, count in types[:6]] + ["..."] * (len(types) > 6))
                lines.append(f"  and {len(rest)} more ({listed})")
        return "\n".join(lines)

    def __str__(self) -> str:
        return self.text()


def diff(first: Any, second: Any, *, rtol: float = 0, atol: float = 0) -> Diff:
    """Compare two IRs, whatever their ids, layer names and layer order.

    Each is the path of an .xml file, a converted model or an `openvino.Model`. Weights may differ by
    `atol + rtol * |first|`.
    """
    if not (rtol >= 0 and atol >= 0):
        raise Error("a tolerance must be a number that is not negative")
    reference = _graph(first)
    changes = [_change(found) for found in differences(_graph(second), reference, rtol, atol)]
    return Diff(not changes, changes)


def _graph(ir: Any) -> Graph:
    if not isinstance(ir, Model):
        return read_ir(Path(ir).expanduser() if isinstance(ir, str | PathLike) else ir)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # as written, so with its weights compressed
        ir.save(path := Path(folder, "model.xml"))
        return read_ir(path)


def _change(found: Difference) -> Change:
    node = found.node or found.reference
    assert node is not None
    detail = found.detail.removeprefix("is not in the reference").removeprefix("is only in the reference")
    return Change(found.kind, node.name, node["type"], detail.replace("the reference has", "the first has", 1).strip())
