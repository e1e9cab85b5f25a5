"""The few lines that describe a finished IR."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mo.back.releases import OLDEST_RELEASE, Requirement, later_requirements
from mo.back.weights import SAVES_LITTLE
from mo.graph.interface import Endpoint
from mo.graph.types import F32
from mo.lowering.precision import ISOLATING_PASS, isolating_loops
from mo.model import Model
from mo.wording import byte_size, printable

if TYPE_CHECKING:
    from mo.middle.states import States

_MAX_LISTED = 6


def summary(model: Model, xml_path: Path) -> str:
    graph = model.graph
    layers = model.runs[-1].layers if model.runs else len(graph)
    inputs, outputs = ([_describe(end) for end in ends] for ends in (model.inputs, model.outputs))
    size = byte_size(sum(path.stat().st_size for path in (xml_path, xml_path.with_suffix(".bin"))))
    rows = [*_rows("inputs", inputs), *_rows("outputs", outputs), f"layers   {layers:,}", f"size     {size}"]
    if compression := graph.meta.compression:
        rows += _rows("weights", compression.lines())
    elif weights := _weights(model):
        rows.append(f"weights  {weights}")
    if states := graph.meta.states:
        rows += _rows("state", _state(states))
    if loops := len(isolating_loops(graph)):
        rows.append(
            f"loops    {loops} added to keep positions exact in bf16; --disable_passes {ISOLATING_PASS} adds none"
        )
    if requirements := later_requirements(graph):
        rows += _rows("needs", [_needed_release(requirement) for requirement in requirements])
    return "\n".join(rows)


def _weights(model: Model) -> str:
    """What became of the f32 weights, or nothing if there was no choice."""
    stretches = {stored.offset: (node.output.dtype, stored) for node, stored in model.storage.items() if stored.size}
    if saved := sum(stored.size for dtype, stored in stretches.values() if stored.dtype != dtype):
        return f"f16, which saves {byte_size(saved)}; --compress_to_fp16=False keeps them in f32"
    if forgone := sum(stored.size // 2 for _, stored in stretches.values() if stored.reason == SAVES_LITTLE):
        return f"f32, since f16 would save only {byte_size(forgone)}; --compress_to_fp16 asks for it"
    if not any(dtype == F32 for dtype, _ in stretches.values()):
        return ""
    return "f32, as asked" if model.options.compress_to_fp16 is False else "f32, since none suits f16"


def _state(states: States) -> list[str]:
    counted = f"{len(states.pairs)} tensor{'s' * (len(states.pairs) != 1)}"
    if states.step is None:
        return [counted]
    layers = states.fused + len(states.unfused)
    reasons = [printable(f"'{name}' is not fused: {reason}") for name, reason in states.unfused.items()]
    return [f"{counted}; {states.fused} of {layers} attention layers are fused with their caches", *reasons]


def _needed_release(requirement: Requirement) -> str:
    release = f"{requirement.release} or later" if requirement.release else f"later than {OLDEST_RELEASE}"
    return printable(f"OpenVINO {release}, for {requirement.feature} in '{requirement.layer}'")


def _rows(title: str, entries: Sequence[str]) -> list[str]:
    if len(entries) > _MAX_LISTED + 1:
        entries = [*entries[:_MAX_LISTED], f"and {len(entries) - _MAX_LISTED} more"]
    return [f"{'' if at else title:9}{entry}" for at, entry in enumerate(entries or ["none"])]


def _describe(end: Endpoint) -> str:
    text = f"{end.name}  {end.signature}"
    return text if text.isprintable() else ascii(text)
