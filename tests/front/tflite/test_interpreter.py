"""Compares the runtime's answers with those of LiteRT's interpreter."""

import inspect
import re

import ml_dtypes
import numpy as np
import pytest

import mo
from mo.front.tflite import schema
from mo.front.tflite.flatbuffer import fields_of
from tests.front.tflite import models
from tests.front.tflite.cases import CASES, integers
from tests.front.tflite.oracle import check
from tests.front.tflite.test_reader import signatures
from tests.oracles import noise

pytestmark = pytest.mark.tflite
DYNAMIC_RANGE = next(case for case in CASES.values() if "tolerance" in case.options)


@pytest.mark.parametrize("is_open", [False, True], ids=["fixed", "open"])
@pytest.mark.parametrize("name", CASES)
def test_op(name, is_open):
    """The second inference shows a state."""
    case = CASES[name]
    check(case.model(is_open), case.feed, case.feed, tolerance=case.options.get("tolerance", 1e-5))


@pytest.mark.parametrize(("boundary", "multiplier"), [("int8", 1), ("uint8", 2)])
def test_an_integer_network(boundary, multiplier):
    check(models.integer_network(boundary, multiplier), [integers(1, 8, 8, 16, low=0, high=127, type=boundary)])


@pytest.mark.parametrize("where", ["outside", "branch", "loop"])
def test_variables(where):
    check(models.accumulator(where), *([np.array(count, np.int32), noise(2, seed=count)] for count in (2, 0, 1)))


@pytest.mark.parametrize("role", ["inputs", "outputs", "reads"])
def test_variable_tensors(role):
    feed = [noise(1, 4, 3), noise(1, 5), noise(1, 5, seed=1)][: 3 if role == "inputs" else 1]
    check(models.lstm_with_open_states(role), feed, feed)


def test_control_flow():
    check(models.branches(), *([np.array([flag]), noise(3)] for flag in (True, False)))
    check(models.growing_loop(), [np.array(3, np.int32), noise(2)])
    check(models.composite(), [noise(3)])
    check(models.composite("STABLEHLO_CASE"), *([np.int32([index]), noise(3)] for index in (0, 1, 2, 3, -1)))


def test_stored_forms():
    check(models.sparse(), [noise(6, 4)])
    codes, scales = integers(8, 64, low=-8, high=8).astype(ml_dtypes.int4), np.abs(noise(8, 2)).astype(np.float16)
    check(models.blockwise(codes, scales), [noise(2, 64)], tolerance=0.02)


def test_unpooling_and_spectra():
    check(models.unpooled(), [noise(1, 6, 6, 3)])
    check(models.spectrum(), [noise(3, 1, 6)])


@pytest.mark.parametrize(
    ("model", "options"),
    [
        (models.classifier(), {}),
        (models.classifier(), {"input": "conv"}),
        (models.classifier(), {"input": "0:relu", "output": "relu"}),
        (models.classifier(), {"batch": 3, "scale": 2}),
        (models.integer_network("uint8"), {}),
        (models.lstm(), {}),
        (models.accumulator("branch"), {"output": "y1"}),
        (models.accumulator("branch"), {"output": "y1", "input": "x0->1,x1"}),
        (DYNAMIC_RANGE.model(), {}),
        (signatures("a", "b"), {"tflite_signature": "b"}),
    ],
)
def test_verify(model, options):
    pytest.importorskip("ai_edge_litert")
    found = mo.verify(bytes(model), **options)
    assert found.passed and found.error < 0.02


def test_verify_finds_a_wrong_layer():
    pytest.importorskip("ai_edge_litert")
    wrong = mo.translator("RELU")(lambda b, x: b.Abs(x))
    found = mo.verify(bytes(models.classifier()), extensions=[wrong])
    assert not found.passed and "relu" in str(found.divergence)


def test_the_declarations_agree_with_the_schema():
    real = pytest.importorskip("ai_edge_litert.schema_py_generated")

    def numbered(enum, first=0):
        return {first + number: name for name, number in vars(enum).items() if not name.startswith("_")}

    assert dict(enumerate(schema.OPERATORS)).items() <= numbered(real.BuiltinOperator).items()
    assert dict(enumerate(map(str.upper, schema.ENUMS["Type"]))).items() <= numbered(real.TensorType).items()
    tables = numbered(real.BuiltinOptions) | numbered(real.BuiltinOptions2, schema.MORE_OPTIONS)
    for number, declaration in schema.OPTIONS.values():
        for field in fields_of(declaration):
            adder = getattr(real, f"{tables[number]}Add{field.name.title().replace('_', '')}")
            slot, default = re.search(r"Slot\((\d+), .*, (.*)\)", inspect.getsource(adder)).groups()
            assert (int(slot), float(default)) == (field.slot, field.default), adder
