"""A file that changes under a model gives an error, and never other weights or a signal."""

import os
import time

import numpy as np
import onnx
import pytest

import mo
from mo.graph.source_files import SourceFiles
from mo.graph.weights import Deferred
from tests.front.tf.text import binary, node, placeholder, weights
from tests.oracles import noise, onnx_model
from tests.robustness.test_external_data import add_external, put

WEIGHTS = noise(64, 256)
DENSE = "(float[N,64] x) => (y) { y = MatMul(x, w) }"
pytestmark = pytest.mark.skipif(os.name != "posix", reason="elsewhere a mapped file cannot be written to")


def in_onnx(folder):
    onnx.save(onnx_model(DENSE, w=WEIGHTS), path := folder / "m.onnx")
    return path, path


def in_external_data(folder):
    add_external(model := onnx_model(DENSE), "w", WEIGHTS.shape, location="w.data")
    return put(folder / "m.onnx", model.SerializeToString()), put(folder / "w.data", WEIGHTS.tobytes())


def in_graph_def(folder):
    graph = placeholder("x", [1, 64]) + weights("w", WEIGHTS) + node("y", "MatMul", "x", "w")
    return (path := put(folder / "m.pb", binary(graph))), path


def in_ir(folder):
    mo.convert_model(onnx_model(DENSE, w=WEIGHTS)).save(folder / "m.xml")
    return folder / "m.xml", folder / "m.bin"


def value_in(model):
    return max((node.output for node in model.graph.of_type("Const")), key=lambda x: x.constant.size).value


def assert_first_weights(data):
    np.testing.assert_array_equal(np.frombuffer(data, np.float32), WEIGHTS.ravel())


def rewrite(file):
    file.write_bytes(bytes(file.stat().st_size))


def rewrite_and_restore_the_time(file):
    before = file.stat()
    rewrite(file)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def empty(file):
    file.write_bytes(b"")


def rewrite_under_another_name(file):
    rewrite(file.rename(file.with_name("moved")))


@pytest.fixture(params=[in_onnx, in_external_data, in_graph_def, in_ir])
def files(request, tmp_path):
    """The file to convert, and the one with the weights."""
    return request.param(tmp_path)


@pytest.mark.parametrize("change", [rewrite, rewrite_and_restore_the_time, empty, rewrite_under_another_name])
def test_every_use_is_refused(files, change, tmp_path):
    path, holder = files
    loaded, converted = mo.load_model(path), mo.convert_model(path)
    converted.save(out := tmp_path / "out.xml")
    change(holder)
    uses = [
        lambda: converted.save(out),
        converted.to_ir,
        lambda: value_in(converted),
        lambda: converted.apply(mo.graph_pass()(lambda graph: pytest.fail("a pass ran"))),
        loaded.optimize,
        loaded.to_ir,
    ]
    for use in uses:
        with pytest.raises(mo.Error, match=f"{holder.name}' has changed since the model was read"):
            use()
    assert_first_weights(out.with_suffix(".bin").read_bytes())


@pytest.mark.parametrize("tick", [10**7, 10**9], ids=["jiffies", "seconds"])
def test_a_change_within_the_tick_of_a_coarse_clock_is_noticed(tick, tmp_path):
    def stamp(file):
        os.utime(file, ns=(0, time.time_ns() // tick * tick))

    stamp(path := put(tmp_path / "weights", bytes(1 << 20)))
    (files := SourceFiles()).map(path)
    with path.open("r+b") as file:
        file.seek(5000)  # no sample has this byte
        file.write(b"1")
    stamp(path)
    with pytest.raises(mo.Error, match="has changed"):
        files.check()


def test_a_new_name_or_mode_is_no_change(files):
    path, holder = files
    model = mo.convert_model(path)
    os.link(holder, holder.with_name("link"))
    holder.rename(holder.with_name("moved")).chmod(0o400)
    assert_first_weights(model.to_ir()[1])


def test_a_change_during_the_passes_is_noticed(files):
    path, holder = files
    with pytest.raises(mo.Error, match="has changed"):
        mo.convert_model(path, extensions=[mo.graph_pass(phase="front")(lambda graph: empty(holder))])


def test_a_change_during_a_save_leaves_no_ir(files, tmp_path):
    path, holder = files
    model = mo.convert_model(path)
    (const,) = [node for node in model.graph.of_type("Const") if node.output.constant.size == WEIGHTS.size]
    view = const.output.constant
    const.value = const.output.constant = Deferred(view.dtype, view.shape, lambda: rewrite(holder) or view)
    with pytest.raises(mo.Error, match="has changed"):
        model.save(tmp_path / "out.xml")
    assert not list(tmp_path.glob("out.*"))


@pytest.mark.parametrize("replace", [lambda file: put(file.with_name("new"), b"other").replace(file), os.unlink])
def test_a_file_may_be_replaced_by_name(files, replace):
    path, holder = files
    model = mo.load_model(path)
    replace(holder)
    np.testing.assert_array_equal(value_in(model), WEIGHTS)
    assert_first_weights(model.optimize().to_ir()[1])


def test_an_ir_may_be_saved_over_itself_again_and_again(tmp_path):
    model = mo.convert_model(xml := in_ir(tmp_path)[0])
    model.save(xml)
    model.save(xml)
    assert_first_weights(xml.with_suffix(".bin").read_bytes())


def test_a_file_that_is_not_kept_open_is_still_the_same_file(tmp_path):
    count, shape = 60, (2, 9000)
    nodes = " ".join(f"s{i} = Add(t{i}, w{i}) t{i + 1} = Abs(s{i})" for i in range(count))
    model = onnx_model(f"(float[2,9000] t0) => (t{count}) {{ {nodes} }}")
    for i in range(count):
        put(tmp_path / f"w{i}", noise(*shape, seed=i).tobytes())
        add_external(model, f"w{i}", shape, location=f"w{i}")
    converted = mo.convert_model(put(tmp_path / "m.onnx", model.SerializeToString()))
    put(tmp_path / "new", noise(*shape).tobytes()).replace(tmp_path / f"w{count - 1}")
    with pytest.raises(mo.Error, match="w59' has changed"):
        converted.to_ir()
