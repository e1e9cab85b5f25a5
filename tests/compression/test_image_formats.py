import numpy as np
import pytest
from mo.built_in.compression.images import read_images
from PIL import Image

import mo
from tests.front.boundary.running import convert, named_model
from tests.oracles import compile_ir


@pytest.mark.parametrize("resize", [None, "linear"])
@pytest.mark.parametrize("color", ["RGB", "BGR", "BGRA", "NV12", "I420"])
def test_a_folder_of_images_is_read_in_the_frames_format(tmp_path, color, resize):
    Image.new("RGB", (11, 7), (200, 90, 30)).save(tmp_path / "a.png")
    model = named_model("(float[1,3,4,6] x) => (y) {y=Relu(x)}")
    converted = convert(model, color_format=color, resize=resize, input="x{u8}", reverse_input_channels=True)
    (frame,) = read_images(tmp_path, [converted.graph.parameters[0].output])
    np.testing.assert_allclose(compile_ir(converted)(frame)[0][0, :, 2, 3], [30, 90, 200], atol=2)


@pytest.mark.parametrize(("size", "want"), [((4096, 64), (1, 24, 1024, 1)), ((5, 1), (1, 3, 6, 1))])
def test_an_ir_that_resizes_gets_frames_of_a_size_that_it_and_the_memory_can_take(tmp_path, size, want):
    Image.new("RGB", size).save(tmp_path / "a.png")
    converted = convert(named_model("(float[1,3,4,6] x) => (y) {y=Relu(x)}"), color_format="NV12", resize="linear")
    assert read_images(tmp_path, [converted.graph.parameters[0].output])[0].shape == want


@pytest.mark.parametrize("dtype", [np.uint16, np.float32])
def test_an_image_of_more_than_8_bits_is_refused_rather_than_clipped(tmp_path, dtype):
    Image.fromarray(np.full((4, 6), 4000, dtype)).save(tmp_path / "scan.tiff")
    converted = convert(named_model("(float[1,1,4,6] x) => (y) {y=Relu(x)}"), scale=4095)
    with pytest.raises(mo.Error, match=r"scan\.tiff' has more than 8 bits"):
        read_images(tmp_path, [converted.graph.parameters[0].output])
