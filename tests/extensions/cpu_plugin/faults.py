"""Shows, by a minimal IR that is built with OpenVINO alone, that the fault behind a work-around still exists.

    @fault("divide_large_integers")
    def test_integers_are_divided_in_f32():
        return ops.divide(given(np.int32([2**24 + 1])), given(np.int32([1]))), [2**24 + 1]

The test returns an output and its right value, and passes while the plugin gives another. Once it fails, the
work-around can go. Several outputs are a dict by name, of which the first is judged.
"""

import os
import re
import subprocess
import sys
from functools import wraps
from importlib import import_module
from pathlib import Path

import numpy as np
import openvino as ov
import pytest

from tests.versions import openvino_module

ops = openvino_module("opset14")
CORE = ov.Core()
# The release on which each fault was seen, unless its test names another. An earlier one need not have it.
SEEN_ON = "2026.5"

_fed, _sinks = {}, []


def given(*values, shape=None):
    """A Parameter that is fed each of `values` in turn. Its sizes are open, unless `shape` gives them."""
    arrays = [np.asarray(value, None if hasattr(value, "dtype") else _usual_type(value)) for value in values]
    parameter = ops.parameter([-1] * arrays[0].ndim if shape is None else list(shape), arrays[0].dtype)
    _fed[parameter] = arrays
    return parameter


def fixed(value):
    """A Parameter that has the shape of `value`, and is fed it."""
    return given(value, shape=np.shape(value))


def state(initial, shape, next_value):
    """A ReadValue of this shape, and an Assign of `next_value(state)`."""
    util = openvino_module("op.util")
    info = util.VariableInfo()
    dtype = ov.Type(initial.dtype) if isinstance(initial, np.ndarray) else ov.Type.f32
    info.data_shape, info.data_type, info.variable_id = ov.PartialShape(shape), dtype, f"state{len(_sinks)}"
    read = ops.read_value(initial, variable := util.Variable(info))
    _sinks.append(ops.assign(next_value(read), variable))
    return read


def fault(*workarounds, raises=None, crashes=False, needs=None, until=None, threads=1, tolerance=1e-3):
    """Make a test of a function that returns an output and its right value on the last feed.

    workarounds  the names of the rules or passes that avoid the fault
    raises       the fault is an error that matches this pattern, not a wrong answer
    crashes      the fault may spoil memory, so a child process runs it; its death shows the fault too
    needs        "avx512", or "bf16", which also leaves the plugin its default precision
    until        the last release that has the fault, such as "2026.1"
    tolerance    by how much a float must be off, relative to the largest right value; integers are compared exactly
    """
    settings = {"INFERENCE_NUM_THREADS": threads, **({} if needs == "bf16" else {"INFERENCE_PRECISION_HINT": "f32"})}

    def decorate(build):
        def shows():
            _fed.clear()
            _sinks.clear()
            return _shows(*build(), settings, raises, tolerance)

        @wraps(build)
        def test():
            if needs and not _cpu_has(needs):
                pytest.skip(f"the fault needs a CPU with {needs}")
            if until and _release(ov.get_version()) > _release(until):
                pytest.skip(f"the fault needs OpenVINO {until} or earlier")
            is_shown = _shows_in_child(build) if crashes else shows()
            if not is_shown and not until and _release(ov.get_version()) < _release(SEEN_ON):
                pytest.skip(f"the fault was seen on OpenVINO {SEEN_ON}, and this release lacks it")
            assert is_shown, f"the plugin is right here: {' and '.join(workarounds) or 'this limit'} may be obsolete"

        test.workarounds, test.shows = workarounds, shows
        return test

    return decorate


def shown_workarounds():
    """The names of the work-arounds whose faults the `test_faults*.py` files of this folder show."""
    modules = [import_module(f"{__package__}.{file.stem}") for file in Path(__file__).parent.glob("test_faults*.py")]
    tests = [test for module in modules for name, test in vars(module).items() if name.startswith("test_")]
    return {name for test in tests for name in getattr(test, "workarounds", ())}


def _shows(output, wanted, settings, raises, tolerance):
    named = output if isinstance(output, dict) else {"y": output}
    results = [ops.result(x) for x in named.values()]
    for name, result in zip(named, results, strict=True):
        result.output(0).tensor.set_names({name})
    model = ov.Model(results, _sinks, list(_fed))
    try:
        request = CORE.compile_model(model, "CPU", settings).create_infer_request()
        for turn in range(max(map(len, _fed.values()), default=1)):
            request.infer([arrays[min(turn, len(arrays) - 1)] for arrays in _fed.values()])
        got = request.get_tensor(next(iter(named))).data
    except RuntimeError as error:
        if raises and re.search(raises, str(error)):
            return True
        raise
    wanted = np.asarray(wanted)
    if got.shape != wanted.shape or got.dtype.kind != "f":
        return not np.array_equal(got, wanted)
    margin = tolerance * np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
    return not np.allclose(got, wanted.astype(got.dtype), rtol=0, atol=margin, equal_nan=True)


def _shows_in_child(build):
    code = f"from {build.__module__} import {build.__name__} as test; print(test.shows())"
    root = Path(__file__).parents[3]
    child = subprocess.run([sys.executable, "-c", code], cwd=root, capture_output=True, text=True, timeout=120)
    assert child.returncode <= 0, child.stderr
    return child.returncode < 0 or child.stdout.split()[-1] == "True"


def _usual_type(value):
    return np.float32 if np.asarray(value).dtype.kind == "f" else None


def _release(text):
    return tuple(map(int, re.findall(r"\d+", text)[:2]))


def _cpu_has(feature):
    if os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper().startswith(("SSE", "AVX2")):
        return False
    if feature == "bf16":
        return CORE.get_property("CPU", "INFERENCE_PRECISION_HINT") == ov.Type.bf16
    return (info := Path("/proc/cpuinfo")).exists() and "avx512f" in info.read_text()
