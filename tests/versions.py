"""Lets the tests run on the oldest libraries that setup.cfg allows."""

from importlib import import_module, metadata

import pytest
from packaging.requirements import Requirement


def is_installed(requirement):
    wanted = Requirement(requirement)
    return wanted.specifier.contains(metadata.version(wanted.name), prereleases=True)


def needs(requirement, reason):
    """A mark for a test or a `pytest.param`, such as `needs("openvino>=2025.1", "it has no u2")`."""
    return pytest.mark.skipif(not is_installed(requirement), reason=f"needs {requirement}: {reason}")


def openvino_module(name):
    """A module such as `opset14` or `op`, which lay in `openvino.runtime` before 2025."""
    return import_module(f"openvino.{name}" if is_installed("openvino>=2025") else f"openvino.runtime.{name}")
