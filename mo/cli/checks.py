"""What follows a conversion on request: --verify and --report."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from mo.cli.crashes import fork_watcher
from mo.convert import Model
from mo.error import Error
from mo.options.simple import unquoted
from mo.tools.as_json import to_json
from mo.tools.verify.results import Verification
from mo.tools.verify.verification import check_tolerance, verify
from mo.utils.extras import require
from mo.utils.feeds import read_arrays
from mo.wording import printable


def convert_and_check(convert: Callable[[], dict[Path, Model]], flags: dict[str, Any]) -> int:
    """`convert` gives the models by the paths of their IRs. Whatever can be refused is refused before it.

    With --json, only the JSON goes to standard output.
    """
    verifies = bool(flags.keys() & {"verify", "verify_inputs", "tolerance"})
    report_path = _report_path(flags["report"]) if "report" in flags else None
    inputs = read_arrays(Path(unquoted(flags["verify_inputs"]))) if "verify_inputs" in flags else None
    if verifies:
        require("verify")
        check_tolerance(flags.get("tolerance"))
        fork_watcher()
    elif "json" in flags:
        raise Error("--json prints the result of --verify, so give that too")
    messages = sys.stderr if "json" in flags else sys.stdout
    with redirect_stdout(messages):
        models = convert()
    results: dict[str, Verification] = {}
    for xml_path, model in models.items():
        found, page = None, report_path
        try:
            if verifies:
                assert model.source.origin
                given = inputs if xml_path == list(models)[-1] else None  # a decoder comes after its encoder
                source = model.source.origin.path
                found = verify(source, model, inputs=given, tolerance=flags.get("tolerance"), xml_path=xml_path)
                results[xml_path.stem] = found
                _announce(found, "json" in flags)
        finally:
            if page:
                from mo.tools.report.page import report

                page = page.with_stem(f"{page.stem}-{xml_path.stem}") if len(models) > 1 else page
                report(model, page, found)
                print(f"[ SUCCESS ] Report: {page}", file=messages)
    if "json" in flags:
        print(to_json(results if len(results) > 1 else found))
    return int(not all(results.values()))


def _report_path(typed: str) -> Path:
    path = Path(unquoted(typed)).expanduser()
    if path.suffix.lower() not in (".html", ".htm"):  # `--report model.onnx` must not overwrite a model
        raise Error(f"--report takes the name of an .html file, not '{path}'")
    return path


def _announce(found: Verification, as_json: bool) -> None:
    if not as_json:
        print(printable("\n".join(found.table())), flush=True)
    tag = "UNDECIDED" if found.own_error is not None else "ERROR"
    if found.passed:
        tag = "WARNING" if found.has_warnings else "VERIFIED"
    stream = sys.stdout if tag == "VERIFIED" and not as_json else sys.stderr
    for line in found.verdict():
        print(f"[ {tag} ] {printable(line)}", file=stream)
