"""The `golden` fixture and `--update-golden`. pytest loads this wherever mo is installed, so it imports little."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

_UPDATE = "--update-golden"


@pytest.hookimpl(hookwrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> Iterator[None]:
    """Add the option last, and only where it is asked for and still free, since a project may have its own."""
    yield
    if {_UPDATE, "-h", "--help"}.intersection(args):
        with suppress(pytest.UsageError):  # theirs takes a value
            if parser.parse_known_and_unknown_args([_UPDATE])[1]:
                parser.addoption(_UPDATE, action="store_true", help="rewrite the golden IRs that differ or are missing")


def pytest_collection_finish(session: pytest.Session) -> None:
    """Tests may ask for the option even where nobody has added it."""
    vars(session.config.option).setdefault("update_golden", False)


@pytest.fixture
def golden(request: pytest.FixtureRequest) -> Any:
    """`golden(model)` compares a model or graph with `golden/<module>/<test>.xml` beside the test, and returns that."""
    with suppress(pytest.FixtureLookupError):
        return request.getfixturevalue("golden")  # another plugin's, which this one would hide
    from mo.testing.golden import assert_golden

    def check(model: Any, path: str | Path | None = None, **tolerances: float) -> Path:
        __tracebackhide__ = True
        name = re.sub(r"[^\w-]+", "_", request.node.nodeid.partition("::")[2]).strip("_")
        xml_path = request.path.parent / (path or Path("golden", request.path.stem, f"{name}.xml"))
        assert_golden(model, xml_path, request.config.getoption(_UPDATE, False), **tolerances)
        return xml_path

    return check
