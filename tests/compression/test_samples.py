"""`--calibration_data`."""

import numpy as np
import pytest
from mo.built_in.compression.samples import read_samples, split
from PIL import Image

import mo
from tests.oracles import noise, onnx_model

PAIR = onnx_model("(float[N,4] x, int64[N] ids) => (y, z) { y = Relu(x) z = Neg(ids) }")
IMAGE = onnx_model("(float[N,3,4,6] x) => (y) { y = Relu(x) }")
IDS = np.zeros((3, 1), np.int32)


def test_a_file_a_mapping_and_feeds_give_the_same(tmp_path):
    graph, stacked = mo.convert_model(PAIR).graph, {"x": noise(3, 1, 4).astype(float), "ids": IDS}
    np.savez(path := tmp_path / "samples.npz", **stacked)
    for data in (
        path,
        stacked,
        [{"x": x, "ids": IDS[0]} for x in stacked["x"]],
        list(zip(*stacked.values(), strict=True)),
    ):
        feeds = read_samples(data, graph)
        assert [(feed["x"].dtype, feed["ids"].dtype) for feed in feeds] == [(np.float32, np.int64)] * 3
        np.testing.assert_array_equal([feed["x"] for feed in feeds], noise(3, 1, 4))


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ({"xx": noise(3, 1, 4), "ids": IDS}, "no input 'xx'; did you mean 'x'"),
        ({"x": noise(3, 1, 4)}, "lacks the input 'ids'"),
        ({"x": noise(2, 1, 4), "ids": IDS}, "'x' has 2, 'ids' has 3"),
        ({"x": noise(3, 4), "ids": IDS}, "with their batch axis, on a new first axis"),
        ({"x": noise(3, 1, 5), "ids": IDS}, r"'x' is \[N,4\], but the array given for it is \[1,5\]"),
        ({"x": noise(3, 1, 4), "ids": IDS + 0.5}, "'ids' is i64, which cannot hold"),
        ({"x": noise(3, 1, 4) * [[[1]], [[np.nan]], [[1]]], "ids": IDS}, "sample 1: 'x' holds NaN"),
        ([{"x": [[1, 2], [3]], "ids": IDS[0]}], "sample 0: what is given for 'x' is not an array"),
        ([], "holds no sample"),
    ],
)
def test_faulty_samples_are_named(data, complaint):
    with pytest.raises(mo.Error, match=f"--calibration_data: .*{complaint}"):
        read_samples(data, mo.convert_model(PAIR).graph)


@pytest.mark.parametrize(
    ("options", "shape", "first_pixel"),
    [
        ({"scale": 255}, (1, 3, 4, 6), [200, 100, 50]),
        ({"input": "x{u8}", "layout": "nchw->nhwc", "reverse_input_channels": True}, (1, 4, 6, 3), [50, 100, 200]),
    ],
)
def test_images_are_fed_as_a_program_would(options, shape, first_pixel, tmp_path):
    Image.new("RGB", (30, 20), (200, 100, 50)).save(tmp_path / "a.PNG")
    Image.new("L", (5, 9), 7).save(tmp_path / "b.bmp")
    (tmp_path / "labels.txt").write_text("a b")
    first, second = (feed["x"] for feed in read_samples(tmp_path, mo.convert_model(IMAGE, **options).graph))
    assert first.shape == second.shape == shape
    assert np.moveaxis(first, shape.index(3), -1)[0, 0, 0].tolist() == first_pixel
    assert (second == 7).all()


def test_images_need_their_scaling_and_must_be_whole(tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG")
    with pytest.raises(mo.Error, match="--mean_values and --scale_values"):
        read_samples(tmp_path, mo.convert_model(IMAGE).graph)
    with pytest.raises(mo.Error, match=r"cannot read .*a\.png"):
        read_samples(tmp_path, mo.convert_model(IMAGE, scale=1).graph)


def test_samples_may_differ_in_size():
    data = {"x": [noise(1, 4), noise(2, 4)], "ids": [[1], [1, 2]]}
    assert [len(feed["x"]) for feed in read_samples(data, mo.convert_model(PAIR).graph)] == [1, 2]


def test_held_out_samples_come_from_all_over():
    seen, held_out = split(list(range(32)))
    assert (held_out, len(seen)) == ([4, 12, 20, 28], 28)
    assert split([0, 1]) == ([0, 1], [])
