"""Every front end gives the table's values, and the table agrees with the frameworks."""

from importlib import import_module
from importlib.util import find_spec

import numpy as np
import pytest

import mo
from mo.front_ends import FRONT_ENDS
from mo.testing import assert_invariants
from tests.front.neutral import adapters
from tests.front.neutral.table import ROWS
from tests.oracles import assert_same, compile_ir, onnxruntime_answers

ADAPTERS = {name: import_module(path) for name in FRONT_ENDS if find_spec(path := f"{adapters.__name__}.{name}")}


def said_by(front_end):
    return [name for name in ROWS if name not in ADAPTERS[front_end].CANNOT_SAY]


def assert_outputs(outputs, row):
    for got, want in zip(outputs, row.outputs, strict=True):
        assert_same(np.asarray(got), np.asarray(want), 1e-6)


def test_every_front_end_has_an_adapter():
    assert tuple(ADAPTERS) == FRONT_ENDS


@pytest.mark.parametrize("front_end", ADAPTERS)
def test_an_adapter_leaves_out_only_what_it_cannot_spell(front_end, tmp_path):
    for name in ADAPTERS[front_end].CANNOT_SAY:
        with pytest.raises(adapters.Inexpressible):
            ADAPTERS[front_end].spell(ROWS[name], False, tmp_path)


@pytest.mark.parametrize("is_open", [False, True], ids=["fixed", "open"])
@pytest.mark.parametrize(("front_end", "name"), [(each, name) for each in ADAPTERS for name in said_by(each)])
def test_front_end_gives_the_values(front_end, name, is_open, tmp_path):
    row, adapter = ROWS[name], ADAPTERS[front_end]
    options = adapter.options(row, is_open) if hasattr(adapter, "options") else {}
    converted = mo.convert_model(adapter.spell(row, is_open, tmp_path), framework=front_end, **options)
    assert_invariants(converted.graph)
    compiled = compile_ir(converted)
    assert all(port.partial_shape.is_dynamic == is_open for port in compiled.inputs)
    assert_outputs(compiled(row.inputs).to_tuple(), row)


@pytest.mark.parametrize("name", said_by("onnx"))
def test_onnxruntime_gives_the_values(name):
    row = ROWS[name]
    feed = {f"x{idx}": x for idx, x in enumerate(row.inputs)}
    assert_outputs(onnxruntime_answers(ADAPTERS["onnx"].spell(row, False), feed).values(), row)


@pytest.mark.tensorflow
@pytest.mark.parametrize("name", said_by("tf"))
def test_tensorflow_gives_the_values(name):
    tf, row = pytest.importorskip("tensorflow").compat.v1, ROWS[name]
    with tf.Graph().as_default(), tf.Session() as session:
        tf.import_graph_def(tf.GraphDef.FromString(ADAPTERS["tf"].spell(row, False)), name="")
        feed = {f"x{idx}:0": x for idx, x in enumerate(row.inputs)}
        assert_outputs(session.run([f"y{idx}:0" for idx in range(len(row.outputs))], feed), row)
