"""Writes the report of a conversion: one HTML file that needs nothing else."""

from __future__ import annotations

import json
from base64 import b64encode
from hashlib import sha256
from os import PathLike
from pathlib import Path
from string import Template
from typing import Any

from mo.back.files import save_files
from mo.convert import Model
from mo.error import about
from mo.tools.other_irs import as_model
from mo.tools.report.content import content
from mo.tools.verify.results import Verification

_FOLDER = Path(__file__).parent
_SCRIPT_URL = "data:text/javascript;base64,"


def report(converted: Model | Any, path: str | PathLike[str], verification: Verification | None = None) -> None:
    """Write the page for the result of `convert_model`, with what `verify` found, if that is given."""
    page, path = _page(content(as_model(converted), verification)), Path(path).expanduser()
    with about(f"the report '{path.name}'"):
        save_files(path.parent, {}, {path.name: page.encode()})


def _page(data: dict[str, Any]) -> str:
    """All that comes from the model travels as JSON with no `<` in it, and the scripts set it as text."""
    modules = _import_map()
    return Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        style="\n".join(path.read_text("utf-8") for path in sorted(_FOLDER.glob("styles/*.css"))),
        modules=modules,
        digest=b64encode(sha256(modules.encode()).digest()).decode(),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _import_map() -> str:
    """Carries each script inside the page, as a module that the others import by its path less the suffix."""
    scripts = _FOLDER / "scripts"
    names = {path: path.relative_to(scripts).with_suffix("").as_posix() for path in scripts.rglob("*.js")}
    urls = {name: _SCRIPT_URL + b64encode(path.read_bytes()).decode() for path, name in names.items()}
    return json.dumps({"imports": urls}, sort_keys=True)
