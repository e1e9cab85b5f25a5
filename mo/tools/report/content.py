"""All that the page shows, as plain data."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import Any

from mo import __version__
from mo.convert import Model
from mo.middle.driver import PassRun
from mo.tools.inspection import count_ops
from mo.tools.report.layers import computes
from mo.tools.report.network import Network
from mo.tools.report.verification import describe_verification
from mo.tools.report.weights import describe_weights, storage_of
from mo.tools.verify.results import Verification

# What the files and folders of many models are called.
_COMMON_NAME = re.compile(
    r"([\W_\d]|models?|saved|frozen|inference|graph|net|deploy|predict|export|best|(en|de)coder|merged|with|past"
    r"|quantized|fp|int|onnx|openvino|pytorch)*",
    re.IGNORECASE,
)


def content(converted: Model, verification: Verification | None) -> dict[str, Any]:
    storage, title = storage_of(converted), _title(converted)
    network = Network(converted.graph, converted.source, storage, title.partition("/")[0])
    after = Counter(node["type"] for node in network.layers if computes(node))
    return {
        "title": title,
        "origin": f"{converted.graph.graph['fw']} to OpenVINO IR, by mo {__version__}",
        "before": list(count_ops(converted.source).items()),
        "after": after.most_common(),
        "steps": _steps(converted.runs, after.total()),
        "weights": describe_weights(converted, storage, network.tensors),
        "verification": None if verification is None else describe_verification(verification),
        **network.tables(),
    }


def _title(converted: Model) -> str:
    """The name that the user chose, or else the file's, after enough of its folders to tell it from other models."""
    chosen, origin = converted.options.model_name, converted.source.origin
    if not (origin and origin.path):
        return str(converted.graph.name) or "model"
    path = origin.path.absolute()
    if chosen and chosen != path.stem and not _COMMON_NAME.fullmatch(chosen):
        return chosen
    telling = next((part for part in (path, *path.parents[:-1]) if not _COMMON_NAME.fullmatch(part.stem)), path)
    return Path(telling.name, path.relative_to(telling)).as_posix()


def _steps(runs: list[PassRun], final_layers: int) -> list[dict[str, Any]]:
    """Every step from the original's ops to the IR's layers, each with the layers that it leaves."""

    def step(name: str, effects: list[str], layers: int | None, phase: str = "", time: str = "") -> dict[str, Any]:
        return {"phase": phase, "name": name, "effects": effects, "layers": layers, "milliseconds": time}

    # Layers are first counted after a pass, so what the first pass changes cannot be told from the translation.
    translated = final_layers if not runs else None if runs[0].changed else runs[0].layers
    steps = [step("translation", ["turned ops into layers, folded constants and dropped idle ops"], translated)]
    for run in runs:
        effects = [f"{count:,} \N{MULTIPLICATION SIGN} {rule}" for rule, count in run.rewrites.most_common()]
        # Clearing away unread layers, which precedes each pass, does not count as that pass's change.
        effects = effects or ["changed the graph"] * (run.changed or run.layers != steps[-1]["layers"])
        steps.append(step(run.name, effects, run.layers, run.phase, f"{1000 * run.seconds:,.1f}"))
    if runs and runs[-1].layers != final_layers:
        steps.append(step("later edits", ["changed the graph"], final_layers))
    return steps
