import numpy as np
import pytest

from tests.front.onnx.translators.single_ops import Stored, check_op, op_model
from tests.narrowing import check_narrowed
from tests.oracles import check, layers, noise, onnx_model

REGIONS = np.float32([[0, 0, 7, 5], [1.3, 2.2, 4.1, 9.5], [3, 3, 3.2, 3], [-4, -3, 2, 2], [8, -3, 20, 4]])


@pytest.mark.parametrize("center_point_box", [0, 1])
@pytest.mark.parametrize(
    "limits",
    [
        [],
        [np.array([3])],
        [Stored([2**63 - 1]), Stored(np.float32([0.2]))],
        [np.array([4]), np.float32([0.1]), np.float32([0.3])],
        [np.array([0]), np.float32([0.5])],
        [np.array([9]), np.float32([1]), np.float32([99])],
    ],
)
def test_non_max_suppression(center_point_box, limits):
    check_op("NonMaxSuppression", abs(noise(2, 12, 4)), noise(2, 3, 12), *limits, center_point_box=center_point_box)


def test_suppression_of_constants_folds():
    operands = (noise(2, 12, 4), noise(2, 3, 12), [4], np.float32([0.1]), np.float32([-0.3]))
    assert "NonMaxSuppression" not in layers(check(*op_model("NonMaxSuppression", *map(Stored, operands))))


def test_an_overlap_or_a_score_at_its_threshold():
    boxes, scores = np.float32([[[0, 0, 1, 2], [0, 0, 1, 1], [5, 5, 6, 6]]]), np.float32([[[3, 2, 1]]])
    check_op("NonMaxSuppression", boxes, scores, np.array([5]), np.float32([0.5]), np.float32([1]))


def test_suppression_of_no_boxes_and_of_equal_scores():
    model, _ = op_model("NonMaxSuppression", noise(1, 5, 4), noise(1, 2, 5), Stored([9]), dynamic=True)
    check(model, *({"in0": noise(1, count, 4), "in1": noise(1, 2, count).round()} for count in (30, 0, 1)))


@pytest.mark.parametrize("mode", ["avg", "max"])
@pytest.mark.parametrize("sampling_ratio", [0, 2])
@pytest.mark.parametrize("opset", [10, 16])
def test_roi_align(mode, sampling_ratio, opset):
    options = {"output_height": 2, "output_width": 3, "spatial_scale": 0.75, "sampling_ratio": sampling_ratio}
    operands = (noise(2, 3, 6, 8), REGIONS, np.array([0, 1, 1, 0, 1]))
    model, feed = op_model("RoiAlign", *operands, mode=mode, opset=opset, dynamic=True, **options)
    check(model, feed, feed | {"in1": REGIONS[:0], "in2": feed["in2"][:0]})


def test_max_roi_pool():
    regions = np.column_stack([np.float32([0, 1, 1, 0, 1]), REGIONS])
    check_op("MaxRoiPool", noise(2, 3, 6, 8), regions, pooled_shape=[2, 3], spatial_scale=0.5, opset=17)


@pytest.mark.parametrize("align_corners", [0, 1])
@pytest.mark.parametrize("padding_mode", ["zeros", "border", "reflection"])
@pytest.mark.parametrize(
    ("mode", "sizes"),
    [("linear", (4, 5)), ("nearest", (4, 5)), ("cubic", (4, 5)), ("linear", (1, 2)), ("linear", (3, 1, 4)),
     ("nearest", (3, 2, 4))],
)  # fmt: skip
def test_grid_sample(align_corners, padding_mode, mode, sizes):
    grid = noise(2, *[3] * len(sizes), len(sizes)) * 1.5
    options = {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode}
    check(*op_model("GridSample", noise(2, 3, *sizes), grid, opset=20, dynamic=True, **options))


@pytest.mark.parametrize("sizes", [(2, 3, 4, 5), (2, 3, 2, 4, 3)])
@pytest.mark.parametrize("align_corners", [0, 1])
def test_affine_grid(sizes, align_corners):
    theta = noise(2, len(sizes) - 2, len(sizes) - 1)
    check(*op_model("AffineGrid", theta, np.array(sizes), align_corners=align_corners, opset=20))


def test_deformable_convolution():
    operands = (noise(2, 4, 6, 5), noise(6, 2, 3, 2), noise(2, 24, 3, 4) * 2, noise(6), noise(2, 12, 3, 4))
    options = {"group": 2, "offset_group": 2, "pads": [1, 0, 0, 1], "strides": [2, 1], "dilations": [1, 2]}
    check_op("DeformConv", *operands, opset=19, **options)


SWAP = np.float32([[0, 1], [1, 0]])


@pytest.mark.parametrize("sizes", ["1,2,4,700", "N,2,H,W"])
@pytest.mark.parametrize("settings", ['mode="avg"', 'mode="avg", sampling_ratio=2', 'mode="max"'])
def test_regions_of_wide_images_at_low_precision(settings, sizes):
    text = f"""(float[{sizes}] x, float[{2 if sizes[0] == "1" else "R"},4] regions) => (y) {{
        a = Conv(x, w) b = RoiAlign<{settings}, output_width=9>(a, regions, owners) y = Conv(b, w) }}"""
    feed = {"x": noise(1, 2, 4, 700), "regions": np.float32([[601.3, 0, 613.1, 3], [333.3, 1, 341.9, 2]])}
    check_narrowed(onnx_model(text, w=SWAP[:, :, None, None], owners=[0, 0]), feed)


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize(("image", "mode"), [((3, 700), "linear"), ((2, 3, 700), "linear"), ((2, 3, 700), "nearest")])
def test_wide_grids_at_low_precision(image, mode, is_open):
    rank = len(image)
    sizes = ",".join(["N", "2", *"DHW"[-rank:]] if is_open else map(str, (1, 2, *image)))
    text = f"""(float[{sizes}] x, float[1,{rank},{rank + 1}] theta) => (y) {{
        a = Conv(x, w) sizes = Shape(a) grid = AffineGrid(theta, sizes)
        b = GridSample<mode="{mode}">(a, grid) y = Conv(b, w) }}"""
    theta = np.eye(rank, rank + 1, dtype=np.float32)[None] * np.float32(0.9137)
    check_narrowed(onnx_model(text, 20, w=SWAP.reshape(2, 2, *[1] * rank)), {"x": noise(1, 2, *image), "theta": theta})
