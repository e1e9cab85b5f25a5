"""Which subgraphs an operator calls, and the limits on such calls."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mo.error import UnsupportedError
from mo.front.common.translation import MAX_EXPANSION, MAX_NESTING
from mo.front.tflite.file import LiteFile
from mo.front.tflite.schema import OPTIONS

CALLING_OPS = {op for op, (_, fields) in OPTIONS.items() if "subgraph_ind" in fields}


def take_callees(options: dict[str, Any]) -> Sequence[int]:
    """The numbers of the subgraphs, which are removed from the options."""
    indices = options.pop("branch_subgraph_indices", ())
    return indices or [options.pop(key) for key in list(options) if key.endswith("subgraph_index")]


def check_calls(file: LiteFile, root: int) -> None:
    """Refuse, before any is expanded, calls that go in a circle, too deep, or to too many operators in all."""
    loop_readings = 2 if file.assigns_variables else 1  # the first finds what it assigns
    measured: dict[int, tuple[int, int]] = {}

    def measure(index: int, callers: tuple[int, ...]) -> tuple[int, int]:
        """A subgraph's size once expanded, and how deep its calls go."""
        if index in callers:
            raise UnsupportedError(f"the subgraph {index} calls itself")
        if len(callers) + measured.get(index, (0, 0))[1] > MAX_NESTING:
            raise UnsupportedError(f"its subgraphs are nested more than {MAX_NESTING} deep")
        if index not in measured:
            graph = file.subgraph(index)
            size, depth = len(graph.operators) + len(graph.tensors) + 1, 0
            for operator in graph.operators:
                op, _ = file.op(operator)
                for callee in take_callees(file.builtin_options(operator)) if op in CALLING_OPS else ():
                    more, below = measure(callee, (*callers, index))
                    size, depth = size + more * (loop_readings if op == "WHILE" else 1), max(depth, below + 1)
            if size > MAX_EXPANSION:
                raise UnsupportedError(f"its subgraphs expand to more than {MAX_EXPANSION:,} operators and tensors")
            measured[index] = size, depth
        return measured[index]

    measure(root, ())
