"""Finds the other file of a net, beside the one that was named."""

from __future__ import annotations

import re
from pathlib import Path

from mo.error import Error

STRUCTURE, WEIGHTS = ".prototxt", ".caffemodel"
_MAX_LISTED = 4


def structure_beside(weights: Path | None) -> Path:
    """The prototxt of the same name, or else the only one for deployment, or else the only one."""
    found = _candidates(weights, STRUCTURE) if weights else []
    found = [path for path in found if "deploy" in path.name.lower()] or found
    if len(found) == 1:
        return found[0]
    if weights is None:
        raise Error("it holds the weights of a Caffe net; name the net's .prototxt with --input_proto")
    wanted = weights.with_suffix(STRUCTURE).name
    raise Error(
        f"its structure is missing: there is no '{wanted}' beside it{_hint(found)}; name one with --input_proto"
    )


def weights_beside(structure: Path | None) -> Path | None:
    """The caffemodel of the same name, or else the only one. Some nets need none."""
    found = _candidates(structure, WEIGHTS) if structure else []
    return found[0] if len(found) == 1 else None


def no_weights(structure: Path | None) -> str:
    """Why `weights_beside` has found none."""
    advice = "give the .caffemodel as the model, and the .prototxt with --input_proto"
    if structure is None:
        return advice
    wanted = structure.with_suffix(WEIGHTS).name
    return f"there is no '{wanted}' beside the prototxt{_hint(_candidates(structure, WEIGHTS))}; {advice}"


def _candidates(given: Path, suffix: str) -> list[Path]:
    """The files of its name, exactly or else nearly, and otherwise those that are not named after another net."""
    if (namesake := given.with_suffix(suffix)).exists():
        return [namesake]
    files = sorted(path for path in given.parent.glob("[!.]*") if _kind(path) and path != given)
    fitting = [path for path in files if _kind(path) == suffix and "solver" not in path.name]
    other_nets = {_net_name(path) for path in files if _kind(path) != suffix}
    named_alike = [path for path in fitting if _net_name(path) == _net_name(given)]
    return named_alike or [path for path in fitting if _net_name(path) not in other_nets]


def _kind(path: Path) -> str:
    """Browsers add `.txt` to a prototxt."""
    name = path.name.lower().removesuffix(".txt")
    return next((suffix for suffix in (STRUCTURE, WEIGHTS) if name.endswith(suffix)), "")


def _net_name(path: Path) -> str:
    """`resnet-50` for both `ResNet-50-deploy.prototxt` and `ResNet-50-model.caffemodel`."""
    return re.sub(r"([-_.](deploy|model))?\.\w+$", "", path.name.lower().removesuffix(".txt"))


def _hint(found: list[Path]) -> str:
    return ", but " + ", ".join(f"'{path.name}'" for path in found[:_MAX_LISTED]) if found else ""
