"""Finds the other file of a net, beside the one that was named."""

from __future__ import annotations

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
    """The namesake if there is one, and otherwise the files that are no other's namesake."""
    if (namesake := given.with_suffix(suffix)).exists():
        return [namesake]
    others = (path for path in given.parent.glob(f"*{suffix}") if not path.name.startswith("."))
    return sorted(path for path in others if "solver" not in path.name and not path.with_suffix(given.suffix).exists())


def _hint(found: list[Path]) -> str:
    return ", but " + ", ".join(f"'{path.name}'" for path in found[:_MAX_LISTED]) if found else ""
