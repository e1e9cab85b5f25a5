import os

import numpy as np
import pytest
from onnx import TensorProto

import mo
from mo.error import Error
from tests.oracles import compile_ir, noise, onnx_model
from tests.robustness.test_bad_input import LFS_POINTER

GAIN = noise(8, 8)
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def add_external(model, name, shape, **entries):
    tensor = model.graph.initializer.add(name=name, data_type=1, dims=shape, data_location=TensorProto.EXTERNAL)
    for key, value in entries.items():
        tensor.external_data.add(key=key, value=str(value))


def put(path, content=None, **entries):
    """Write the weights, other content, or a model whose weights are at `entries`."""
    if entries:
        model = onnx_model("(float[8, 8] x) => (y) { y = Mul(x, gain) }")
        add_external(model, "gain", GAIN.shape, **entries)
        content = model.SerializeToString()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(GAIN.tobytes() if content is None else content)
    return path


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(os.path.relpath(target, path.parent))
    return path


def assert_converts(path):
    assert mo.convert_model(path).to_ir()[1] == GAIN.tobytes()


def assert_refused(path, cause):
    with pytest.raises(Error, match=f"gain.*{cause}") as caught:
        mo.convert_model(path)
    assert caught.type is Error


@pytest.mark.parametrize("location", ["w", "./w", "sub/w", "sub/../w", "poids é"])
def test_data_in_the_models_folder(tmp_path, location):
    put(tmp_path / location)
    assert_converts(put(tmp_path / "m.onnx", location=location))


@pytest.mark.parametrize("entries", [{"offset": 3}, {"offset": 3, "length": 256}])
def test_data_within_a_larger_file(tmp_path, entries):
    put(tmp_path / "w", b"abc" + GAIN.tobytes() + b"more")
    assert_converts(put(tmp_path / "m.onnx", location="w", **entries))


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"location": "gone"}, "'gone': No such file"),
        ({"location": "."}, "folder"),
        ({"location": ""}, "location"),
        ({"location": "a\0b"}, "location"),
        ({"location": "pointer"}, "LFS"),
        ({"offset": 1}, "truncated"),
        ({"offset": 2**64}, "truncated"),
        ({"offset": -256}, "offset"),
        ({"offset": "1e3"}, "offset"),
        ({"length": "²"}, "length"),
        ({"length": 20}, "20 bytes"),
    ],
)
def test_data_that_is_not_there(tmp_path, entries, cause):
    put(tmp_path / "w")
    put(tmp_path / "pointer", LFS_POINTER)
    assert_refused(put(tmp_path / "m.onnx", **{"location": "w", **entries}), cause)


@posix_only
def test_data_outside_the_folder(tmp_path):
    outside = put(tmp_path / "models2/w")
    link(tmp_path / "models/file", outside)
    link(tmp_path / "models/folder", outside.parent)
    for location in ("../models2/w", outside, "file", "folder/w", "../gone"):
        assert_refused(put(tmp_path / "models/m.onnx", location=location), "outside")


@posix_only
def test_a_pipe_or_a_loop_of_links_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    assert_refused(put(tmp_path / "m.onnx", location="pipe"), "not a regular file")
    assert_refused(put(tmp_path / "m.onnx", location="loop"), "symbolic links")


def test_bytes_have_no_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(put(tmp_path / "w").parent)
    assert_refused(put(tmp_path / "m.onnx", location="w").read_bytes(), "given as a path")


@posix_only
@pytest.mark.parametrize("location", ["w", "sub/w"])
@pytest.mark.parametrize("shared", [(), ("data",), ("model",), ("model", "data")], ids=str)
def test_the_hugging_face_cache(tmp_path, location, shared):
    put(tmp_path / "blobs/.huggingface-shared-blobs", b"1\n")
    snapshot = tmp_path / "models--a--b/snapshots/0123/onnx"
    for kind, name, entries in [("model", "m.onnx", {"location": location}), ("data", location, {})]:
        blob = tmp_path / "models--a--b/blobs" / kind
        link(blob, put(tmp_path / "blobs" / kind[:2] / kind, **entries)) if kind in shared else put(blob, **entries)
        link(snapshot / name, blob)
    assert_converts(snapshot / "m.onnx")
    (snapshot / location).unlink()
    link(snapshot / location, put(tmp_path / "token"))
    assert_refused(snapshot / "m.onnx", "outside")


@posix_only
def test_data_beside_what_the_model_links_to(tmp_path):
    put(tmp_path / "store/w")
    assert_converts(link(tmp_path / "here/m.onnx", put(tmp_path / "store/m.onnx", location="w")))


def test_the_data_is_never_written_over(tmp_path):
    put(tmp_path / "m.bin")
    with pytest.raises(Error, match="part of the input model"):
        mo.convert_model(put(tmp_path / "m.onnx", location="m.bin")).save(tmp_path / "m.xml")
    assert (tmp_path / "m.bin").read_bytes() == GAIN.tobytes()


@posix_only
def test_more_data_files_than_may_be_open(tmp_path):
    nodes = " ".join(f"s{i} = Add(t{i}, w{i}) t{i + 1} = Abs(s{i})" for i in range(200))
    model, want = onnx_model(f"(float[2, 9000] t0) => (t200) {{ {nodes} }}"), 0
    for i in range(200):
        weight = noise(2, 9000 if i % 10 == 0 else 1, seed=i)
        put(tmp_path / f"w{i}", weight.tobytes())
        add_external(model, f"w{i}", weight.shape, location=f"w{i}")
        want = np.abs(want + weight)
    before = len(os.listdir("/dev/fd"))  # noqa: PTH208
    converted = mo.convert_model(put(tmp_path / "m.onnx", model.SerializeToString()))
    assert len(os.listdir("/dev/fd")) - before < 100  # noqa: PTH208
    np.testing.assert_allclose(compile_ir(converted)(np.zeros_like(want))[0], want, atol=1e-4)
