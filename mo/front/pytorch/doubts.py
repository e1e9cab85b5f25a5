"""Warnings of what an archive leaves unsaid, where the IR may differ from the module that was exported."""

from __future__ import annotations

from collections.abc import Iterator

from mo.front.pytorch.calls import Call
from mo.front.pytorch.dialect import built_in_translator
from mo.front.pytorch.program import Program
from mo.front.pytorch.schemas import EXTRA_FILE

# What stochastic depth, and dropout of channels once it is decomposed, draw their masks with.
_MASKS = ("bernoulli", "bernoulli_", "rand", "rand_like")


def doubts_about(program: Program) -> list[str]:
    calls = list(_with_bodies(program.calls))
    doubts = [
        f"torch.export has assumed that {guard}, so the IR is right only at such sizes. "
        "torch.sym_int() keeps a size open where int() does not."
        for guard in program.fixed_quantities()
    ]
    if draw := next((call for call in calls if call.domain == "aten" and call.op in _MASKS), None):
        doubts.append(
            f"'{draw.name}' draws random numbers. If it drops values as in training, call eval() before exporting."
        )
    doubts += [
        f"The archive does not say whether {op} writes to its arguments, so it is taken not to. To say, save it with "
        f'extra_files={{"{EXTRA_FILE}": str(torch.ops.{op}._schema)}}.'
        for op in sorted({f"{call.domain}.{call.op}.{call.overload}" for call in calls if _may_write_unseen(call)})
    ]
    return doubts


def _with_bodies(calls: list[Call]) -> Iterator[Call]:
    for call in calls:
        yield call
        for body in call.graphs:
            yield from _with_bodies(body.calls)


def _may_write_unseen(call: Call) -> bool:
    if not call.overload or call.domain in ("aten", "prims", "profiler") or call.writes is not None:
        return False
    return any(call.results) and not call.op.endswith("_") and not built_in_translator(call.domain, call.op)
