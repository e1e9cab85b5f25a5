"""PYTEST_DONT_REWRITE: explaining the difference between megabytes would take minutes."""

import subprocess
import sys
from io import BytesIO

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mo
from mo.back import duplicates
from mo.back.chunks import CHUNK_BYTES, chunks
from mo.back.stream import Stream
from mo.back.weights import store_weights
from mo.graph.graph import Graph
from mo.graph.types import F16, F32, U8
from mo.graph.weights import deferred
from mo.ops.builder import Builder
from tests.front.tflite.writer import Subgraph
from tests.oracles import noise, onnx_model

LARGE = noise(3, 700, 1000)
VIEWS = {
    "plain": LARGE,
    "transposed": LARGE.T,
    "strided": LARGE[::-1, ::2, 1:],
    "broadcast": np.broadcast_to(LARGE[0, 0], (2000, 1000)),
    "one row": LARGE.reshape(1, -1),
    "unaligned": np.frombuffer(b"\0" + LARGE.tobytes(), F32, offset=1).reshape(LARGE.shape),
    "empty": LARGE[:, :0],
    "scalar": LARGE[0, 0, 0, ...],
}


def stored(*constants, compressible=False):
    b, file = Builder(Graph(), simplify=False), BytesIO()
    nodes = [b.const(constant).node for constant in constants]
    for node in nodes:
        node.compressible = compressible
    storage = store_weights(nodes, file)
    return [storage[node] for node in nodes], file.getvalue()


@pytest.mark.parametrize("name", VIEWS)
def test_any_view_is_written_in_order(name):
    view = VIEWS[name]
    assert max(piece.nbytes for piece in chunks(view)) <= CHUNK_BYTES
    assert stored(view)[1] == view.tobytes()


@pytest.mark.parametrize("name", ["plain", "strided", "unaligned"])
def test_f16_is_numpys(name):
    weight = VIEWS[name]
    assert stored(weight, compressible=True)[1] == weight.astype(F16).tobytes()


@pytest.mark.parametrize("shape", [(2100, 1000), (LARGE.size,), (7, 300, 1000), (1, 3, -1)], ids=str)
def test_computed_weights_are_written_by_rows(shape):
    b = Builder(Graph())
    scaled = b.Multiply(b.Reshape(b.Transpose(LARGE, [1, 0, 2]), [700, 3000], special_zero=False), noise(700, 1))
    weight = b.Reshape(b.Add(scaled, noise(3000)), shape, special_zero=False).constant
    weight.compute = weight.compute if shape[0] == 1 else None
    assert stored(weight)[1] == (LARGE.swapaxes(0, 1).reshape(700, 3000) * noise(700, 1) + noise(3000)).tobytes()


def test_equal_weights_are_stored_once_whatever_their_form():
    forms = [LARGE, LARGE.copy(), LARGE.reshape(1, -1), np.asfortranarray(LARGE), deferred(LARGE).reshape((2100, 1000))]
    places, data = stored(*forms)
    assert (len(set(places)), data) == (1, LARGE.tobytes())


def test_bits_decide_what_is_equal():
    assert len(set(stored(F32.type([0]), F32.type([-0.0]), np.int32([0]), F32.type([0]))[0])) == 3


def test_many_weights_that_begin_alike_take_linear_time(monkeypatch):
    comparisons, equal = [], duplicates.equal
    monkeypatch.setattr(duplicates, "equal", lambda a, b: comparisons.append(1) or equal(a, b))
    weights = [np.append(np.zeros(10_000, F32), F32.type(i % 50)) for i in range(100)]
    assert len(set(stored(*weights)[0])) == 50
    assert len(comparisons) < 200


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 2_500_000), st.booleans()), max_size=5))
def test_the_stream_writes_what_it_is_last_given(steps):
    data, file, want = LARGE.reshape(-1).view(U8), BytesIO(), b""
    with Stream(file) as stream:
        for size, false_start in steps:
            if false_start:
                stream.write(data[1 : 1 + size // 2])
                stream.rewind(len(want))
            stream.write(data[:size])
            want += data[:size].tobytes()
    assert file.getvalue() == want


def test_a_late_overflow_leaves_the_other_weights_in_place():
    late = LARGE[0].copy()
    late[-1, -1] = 1e6
    _, data = stored(LARGE[1], late, LARGE[2], compressible=True)
    assert data == LARGE[1].astype(F16).tobytes() + late.tobytes() + LARGE[2].astype(F16).tobytes()


def test_the_same_model_gives_the_same_bytes():
    model = onnx_model("(float[1, 700] x) => (y) { y = MatMul(x, w) }", w=LARGE)
    assert mo.convert_model(model).to_ir() == mo.convert_model(model).to_ir()


def growth_in_megabytes(path):
    code = """import mo, os, re, sys, mo.convert, mo.back.ir_writer as writer
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) >> 10
before = peak()
writer.write_ir(mo.convert_model(sys.argv[1]).graph, open(os.devnull, "wb"))
print(peak() - before)"""
    return int(subprocess.run([sys.executable, "-c", code, path], capture_output=True, check=True).stdout)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_does_not_grow_with_the_weights(tmp_path):
    """One 192 MB tensor, read as it is, scaled, and transposed."""
    text = """(float[1, 8000] x, int64[1] at) => (y, z, t) {
        y = MatMul(x, w) s = Mul(w, two) z = Gather(s, at) u = Transpose(w) t = Gather(u, at) }"""
    model = onnx_model(text, two=2.0)
    weight = model.graph.initializer.add(
        name="w", data_type=1, dims=[8000, 6000], data_location=onnx.TensorProto.EXTERNAL
    )
    weight.external_data.add(key="location", value="w")
    (tmp_path / "m.onnx").write_bytes(model.SerializeToString())
    with (tmp_path / "w").open("wb") as file:
        file.writelines([noise(100, 6000).tobytes()] * 80)
    growth = growth_in_megabytes(tmp_path / "m.onnx")
    (tmp_path / "w").unlink()
    assert growth < 50


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_weights_in_constant_nodes_leave_no_pages_mapped(tmp_path):
    model = onnx_model("(float[1, 1024] x0) => (x40) { x40 = Identity(x0) }")
    del model.graph.node[:]
    for i in range(40):
        value = onnx.numpy_helper.from_array(np.full((1024, 1024), i, np.float32))
        model.graph.node.append(onnx.helper.make_node("Constant", [], [f"w{i}"], value=value))
        model.graph.node.append(onnx.helper.make_node("MatMul", [f"x{i}", f"w{i}"], [f"x{i + 1}"]))
    onnx.save(model, tmp_path / "m.onnx")
    assert growth_in_megabytes(tmp_path / "m.onnx") < 30


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_buffers_of_a_lite_file_leave_no_pages_mapped(tmp_path):
    graph = Subgraph()
    x = graph.input(shape=(-1, 1024))
    for i in range(40):
        x = graph.op("FULLY_CONNECTED", x, np.full((1024, 1024), i, np.float32), None)
    (tmp_path / "m.tflite").write_bytes(bytes(graph.returns(x)))
    assert growth_in_megabytes(tmp_path / "m.tflite") < 30
