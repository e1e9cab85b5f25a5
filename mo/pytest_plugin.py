"""The `golden` fixture and `--update-golden`. pytest loads this wherever mo is installed, so it imports little."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden IRs that differ or are missing")


@pytest.fixture
def golden(request: pytest.FixtureRequest) -> Callable[..., Path]:
    """`golden(model)` compares a model or graph with `golden/<module>/<test>.xml` beside the test, and returns that."""
    from mo.testing.golden import assert_golden

    def check(model: Any, path: str | Path | None = None, **tolerances: float) -> Path:
        __tracebackhide__ = True
        name = re.sub(r"[^\w-]+", "_", request.node.nodeid.partition("::")[2]).strip("_")
        xml_path = request.path.parent / (path or Path("golden", request.path.stem, f"{name}.xml"))
        assert_golden(model, xml_path, request.config.getoption("update_golden"), **tolerances)
        return xml_path

    return check
