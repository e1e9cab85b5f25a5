"""Writes the report of a conversion: one HTML file that needs nothing else."""

from __future__ import annotations

import base64
import hashlib
import math
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any

from mo import __version__
from mo.back.weights import Storage
from mo.convert import Model
from mo.error import Error
from mo.graph.graph import Node
from mo.graph.types import F32
from mo.tools.as_json import to_json
from mo.tools.inspection import count_ops
from mo.tools.verify.results import Verification
from mo.utils.extras import require
from mo.wording import byte_size

_NOT_LAYERS = ("Parameter", "Const", "Result")


def report(converted: Model, path: str | PathLike[str], verification: Verification | None = None) -> None:
    """Write the page for the result of `convert_model`, with what `verify` found, if that is given."""
    require("report")
    page = _page(_content(converted, verification))
    path = Path(path).expanduser()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, "utf-8", newline="\n")
    except OSError as error:
        raise Error(f"cannot write '{path}': {error.strerror}") from error


def _page(content: dict[str, Any]) -> str:
    """All that comes from the model travels as JSON with no `<` in it, and the script sets it as text."""
    html, style, *scripts = (
        files(__package__).joinpath(name).read_text("utf-8")
        for name in ("page.html", "page.css", "page.js", "graph.js")
    )
    script = "\n".join(scripts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    data = to_json(content, indent=None).replace("<", "\\u003c")
    return Template(html).substitute(style=style, script=script, digest=digest, data=data)


def _content(converted: Model, verification: Verification | None) -> dict[str, Any]:
    from mo.tools.report.picture import Picture

    graph = converted.graph
    constants, done = _stored_constants(converted), graph.meta.compression
    picture = Picture(graph)
    after = Counter(layer["type"] for layer in picture.layers if layer["type"] not in _NOT_LAYERS)
    return {
        "name": str(graph.name),
        "origin": f"{graph.graph['fw']} to OpenVINO IR, by mo {__version__}",
        "inputs": [(str(node.output.label), picture.spelling.signature(node.output)) for node in graph.parameters],
        "outputs": [(_output_name(node), picture.spelling.signature(node.inputs[0])) for node in graph.results],
        "formulas": {short: formula for formula, short in picture.spelling.abbreviations.items()},
        "before": list(count_ops(converted.source).items()),
        "after": after.most_common(),
        "shapeLayers": len(picture.shaping),
        "passes": [
            {"phase": run.phase, "name": run.name, "changed": run.changed, "rewrites": run.rewrites.most_common(),
             "layers": run.layers, "milliseconds": round(1000 * run.seconds, 1)}
            for run in converted.runs
        ],
        "weights": _weights(constants, converted.options.compress_to_fp16 is not False),
        "compression": done and {"lines": done.lines(), "wide": list(done.left_wide.items())},
        "verification": None if verification is None else _verification(verification),
        "layers": picture.layers,
        "views": picture.views,
    }  # fmt: skip


def _output_name(result: Node) -> str:
    return str((result.get("output_names") or [result.inputs[0].label])[0])


def _stored_constants(converted: Model) -> Storage:
    """One Const for each stretch of the .bin file. Only writing a model decides how each is stored."""
    constants = {node for part in converted.graph.with_bodies() for node in part.ordered() if node.type == "Const"}
    if constants != converted.storage.keys():
        converted.to_ir()
    return dict({(stored.offset, stored.size): (node, stored) for node, stored in converted.storage.items()}.values())


def _weights(constants: Storage, compresses: bool) -> dict[str, Any]:
    kept: dict[str, list[Node]] = {}
    for node, stored in sorted(constants.items(), key=lambda entry: -entry[1].size):
        if stored.dtype == F32:
            kept.setdefault(stored.reason or ("not a weight" if compresses else "compression is off"), []).append(node)

    def size(nodes: Iterable[Node]) -> str:
        return byte_size(sum(constants[node].size for node in nodes))

    halved = [node for node, stored in constants.items() if stored.dtype != node.output.dtype]
    return {
        "size": size(constants),
        "halved": {"count": len(halved), "size": size(halved)},
        "kept": [
            {
                "reason": reason,
                "size": size(nodes),
                "tensors": [(str(node.output.label), node.output.signature, size([node])) for node in nodes],
            }
            for reason, nodes in kept.items()
        ],
    }


def _verification(found: Verification) -> dict[str, Any]:
    def row(gap: Any) -> dict[str, Any]:
        error = gap.mismatch or f"{gap.error:.2g}"
        absolute = f"{gap.absolute:.2g}" if math.isfinite(gap.absolute) else ""
        return {"cells": (gap.name, error, absolute), "fails": gap.error > found.tolerance}

    return {
        "passed": found.passed,
        "error": f"{found.error:.2g}",
        "verdict": found.verdict(),
        "tensor": found.divergence and found.divergence.tensor.name,
        "runs": [
            {"title": f"Against {found.oracle}, on {run.fed}", "failure": run.failure, "rows": [*map(row, run.outputs)]}
            for run in found.runs
        ],
    }
