"""The ops of OpenVINO's, OpenMMLab's and PyTorch's own domains."""

import numpy as np
import pytest

import mo
from tests.front.onnx.translators.single_ops import Stored, check_against, floats, ints, op_model, twin
from tests.oracles import CORE, EXACT, noise

f32 = np.float32
X, IMAGE = noise(2, 4, 5, 6), noise(1, 3, 40, 48)
WEIGHTS, OFFSETS, MASK = Stored(noise(6, 2, 3, 3)), noise(2, 36, 5, 6), noise(2, 18, 5, 6)


def by_openvino(model, feed):
    """What the runtime makes of the ONNX file itself."""
    return list(CORE.compile_model(CORE.read_model(model.SerializeToString()), "CPU", EXACT)(feed).values())


def boxes(*shape, size=20):
    near = abs(noise(*shape, 2)) * size / 2
    return np.concatenate([near, near + 1 + abs(noise(*shape, 2, seed=1)) * size], -1)


def chances(*shape):
    return 1 / (1 + np.exp(noise(*shape)))


SSD = noise(2, 24) / 2, chances(2, 18), np.stack([boxes(6, size=1).ravel() / 4, np.full(24, 0.1, f32)])[None]
PRIORS = {"min_size": [8.0, 12.0], "aspect_ratio": [2.0, 1.0, 3.0], "flip": 1, "offset": 0.5, "step": 8.0}


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("FakeQuantize", [X, *(Stored(f32(x) + abs(noise(1, 4, 1, 1)) / 4) for x in (-1, 1, -2, 2))], {"levels": 16}),
        ("GroupNorm", [X, Stored(noise(4)), Stored(noise(4, seed=1))], {"num_groups": 2, "eps": 0.1}),
        ("ExperimentalDetectronGroupNorm", [X, Stored(noise(4)), Stored(noise(4, seed=1))], {"num_groups": 2}),
        ("Normalize", [X, Stored(noise(4))], {"eps": 0.1}),
        ("Normalize", [X, Stored(noise(1))], {"eps": 0.1, "across_spatial": 1, "channel_shared": 1}),
        ("Swish", [X, Stored(floats(0.5))], {}),
        ("DeformableConv2D", [X, OFFSETS, WEIGHTS, MASK], {"pads": [1] * 4, "group": 2, "deformable_groups": 2}),
        ("PriorBox", [X, IMAGE], PRIORS | {"max_size": [16.0, 20.0], "variance": [0.1, 0.1, 0.2, 0.2], "img_h": 0}),
        ("PriorBox", [X, IMAGE], PRIORS | {"scale_all_sizes": 0, "clip": 1}),
        ("PriorBox", [X, IMAGE], {"fixed_size": [8.0, 16.0], "fixed_ratio": [1.0], "density": [2.0, 1.0]}),
        ("PriorBoxClustered", [X, IMAGE], {"width": [4.0, 9.0], "height": [6.0, 3.0], "offset": 0.5}),
        ("DetectionOutput", SSD, {"nms_threshold": 0.4, "keep_top_k": 5, "code_type": "CENTER_SIZE", "eta": 1.0}),
        ("DetectionOutput", SSD, {"nms_threshold": 0.4, "keep_top_k": -1, "top_k": 2, "num_classes": 3}),
        ("ExperimentalDetectronPriorGridGenerator", [boxes(3), X[:1], IMAGE], {"stride_x": 8.0, "stride_y": 8.0}),
        ("ExperimentalDetectronTopKROIs", [boxes(6), chances(6)], {"max_rois": 4}),
        ("ExperimentalDetectronGenerateProposalsSingleImage",
         [floats(40, 48, 1), boxes(24), noise(8, 3, 4) / 4, chances(2, 3, 4)], {"post_nms_count": 6, "outputs": "y,s"}),
        ("ExperimentalDetectronROIFeatureExtractor", [boxes(5, size=99), noise(1, 2, 32, 32), noise(1, 2, 16, 16)],
         {"output_size": 3, "pyramid_scales": [4, 8], "aligned": 1, "image_id": 0}),
        ("ExperimentalDetectronDetectionOutput", [boxes(6), noise(6, 12), chances(6, 3), f32([[40, 48, 1]])],
         {"num_classes": 3, "max_detections_per_image": 5, "outputs": "y,c,s"}),
        ("GenerateProposals", [chances(2, 2, 3, 4), noise(2, 8, 3, 4) / 4, f32([[40, 48, 1]] * 2), boxes(2)],
         {"post_nms_topN": 5, "outputs": "y,s,n"}),
    ],
)  # fmt: skip
def test_openvino(op, operands, attributes):
    check_against(by_openvino, op, *operands, domain="org.openvinotoolkit", opset=11, **attributes)


def test_older_exports_have_no_domain():
    check_against(by_openvino, "FakeQuantize", X, *map(Stored, f32([-1, 1, -1, 1])), levels=256, opset=10)


@pytest.mark.parametrize("domain", ["", "org.openvinotoolkit"])
def test_verify_compares_with_openvinos_own_reader(domain):
    model, other = (op_model("Normalize", X, Stored(noise(4, seed=seed)), domain=domain)[0] for seed in (0, 1))
    assert mo.verify(model).passed
    assert not mo.verify(model, mo.convert_model(other)).passed


ROTATED = np.concatenate([boxes(7, size=2), noise(7, 1)], 1)


@pytest.mark.parametrize(
    ("op", "operands", "attributes"),
    [
        ("NMSRotated", [ROTATED[None], chances(1, 2, 7)], {"iou_threshold": 0.3, "score_threshold": 0.2}),
        (
            "MMCVRoIAlignRotated",
            [X, np.insert(ROTATED, 0, 1, 1)],
            {"output_height": 2, "output_width": 3, "clockwise": 1},
        ),
    ],
)
def test_rotated_boxes(op, operands, attributes):
    check_against(by_openvino, op, *operands, domain="mmdeploy", **attributes)


@pytest.mark.parametrize("domain", ["mmdeploy", "mmcv"])
def test_openmmlab(domain):
    def check(answers, op, *operands, **attributes):
        check_against(answers, op, *operands, domain=domain, **attributes)

    grid, regions, bins = noise(2, 3, 2, 2), boxes(3, size=3), {"output_height": 2, "output_width": 3}
    sampled = twin("GridSample", X, grid, mode="nearest", padding_mode="reflection", align_corners=1, opset=20)
    check(sampled, "grid_sampler", X, grid, interpolation_mode=1, padding_mode=2, align_corners=1)
    aligned = twin("RoiAlign", X, regions, ints(1, 1, 1), opset=16, **bins)
    check(aligned, "MMCVRoiAlign", X, np.insert(regions, 0, 1, 1), mode="avg", aligned=1, **bins)
    check([np.maximum.accumulate(X[:, :, ::-1], 2)[:, :, ::-1]], "MMCVCornerPool", X, mode=0)
    check([np.minimum.accumulate(X, 3)], "cummin", X, dim=-1)
    check([X], "Mark", X, func="detector", id=0)
    gain = Stored(noise(4))
    check(twin("InstanceNormalization", X, gain, gain), "TRTInstanceNormalization", X, gain, gain)


def test_mmcv_suppression():
    corners = f32([[0, 0, 2, 2], [0, 0, 2, 2.25], [4, 4, 6, 6]])
    check_against([ints(1, 2)], "NonMaxSuppression", corners, floats(0.5, 0.7, 0.2), iou_threshold=0.5, domain="mmcv")


def test_what_mmdeploy_writes_for_tensorrt():
    picks, anchors = ints([3, 0], [1, 1]), boxes(2)
    check_against([X[[[0], [1]], picks]], "GatherTopk", X, picks, domain="mmdeploy")
    priors = f32([anchor + np.tile([16 * x, 8 * y], 2) for y in range(2) for x in range(3) for anchor in anchors])
    strides = {"stride_h": 8, "stride_w": 16, "domain": "mmdeploy"}
    check_against([priors], "GridPriorsTRT", Stored(anchors), ints(0, 0), ints(0, 0, 0), **strides)


def test_deformable_convolutions():
    standard = {"pads": [1] * 4, "group": 2, "offset_group": 2, "opset": 19}
    own = {"padding": [1, 1], "groups": 2, "deform_groups": 2, "domain": "mmdeploy"}
    bias = Stored(noise(6))
    modulated = twin("DeformConv", X, WEIGHTS, OFFSETS, bias, MASK, **standard)
    check_against(modulated, "MMCVModulatedDeformConv2d", X, OFFSETS, MASK, WEIGHTS, bias, **own)
    check_against(twin("DeformConv", X, WEIGHTS, OFFSETS, **standard), "MMCVDeformConv2d", X, OFFSETS, WEIGHTS, **own)


TABLE, IDS, SHARES = noise(6, 4), ints(0, 5, 2, 2, 1, 3), noise(6)
ROWS, EMPTY = TABLE[IDS], np.zeros(4, f32)


def numbers(*values):
    return [Stored(f32(x) if isinstance(x, float) else np.array(x)) for x in values]


@pytest.mark.parametrize(
    ("operands", "attributes", "answer"),
    [
        ([IDS.reshape(2, 3)], {"mode": 0}, ROWS.reshape(2, 3, 4).sum(1)),
        ([IDS.reshape(2, 3)], {"mode": 1, "padding_idx": 2}, [ROWS[:2].mean(0), ROWS[4:].mean(0)]),
        ([IDS.reshape(2, 3), None, SHARES.reshape(2, 3)], {"mode": 0}, (ROWS.T * SHARES).T.reshape(2, 3, 4).sum(1)),
        ([IDS, ints(0, 2, 2)], {"mode": 2, "sparse": 1}, [ROWS[:2].max(0), EMPTY, ROWS[2:].max(0)]),
        (
            [IDS, ints(0, 2, 6), *numbers(False, 1, False), None, *numbers(True)],
            {},
            [ROWS[:2].mean(0), ROWS[2:].mean(0)],
        ),
    ],
)
def test_embedding_bags(operands, attributes, answer):
    check_against([answer], "ATen", Stored(TABLE), *operands, operator="embedding_bag", **attributes)


def test_other_aten_ops():
    def check(answers, operator, *operands, **attributes):
        check_against(answers, "ATen", *operands, operator=operator, domain="org.pytorch.aten", **attributes)

    gain, grid = Stored(noise(6)), noise(2, 3, 2, 2)
    normalized = twin("LayerNormalization", X, gain, gain, epsilon=0.1)
    check(normalized, "layer_norm", X, gain, gain, normalized_shape=[6], eps=0.1, cudnn_enable=1)
    check(normalized, "layer_norm", X, *numbers([6]), gain, gain, *numbers(0.1, True), overload_name="")
    ones, zeros = Stored(np.ones(4, f32)), Stored(EMPTY)
    check(twin("GroupNormalization", X, ones, zeros, num_groups=2, opset=21), "group_norm", X, *numbers(2))
    check(twin("GridSample", X, grid, padding_mode="border", opset=20), "grid_sampler", X, grid, *numbers(0, 1, False))
    check([np.triu(X, 1)], "triu", X, *numbers(1))
    check([np.cumsum(X, 1)], "cumsum", X, dim=1)
    check([X[:, [2, 0]]], "index", X, None, ints(2, 0))
    check([np.stack([X[0], 2 * X[1]])], "index_put", X, ints(1), X[1:], accumulate=1)
    check([np.arctan2(X, X[0])], "atan2", X, X[0])
    check([np.cumsum(X > 0, 1)], "cumsum", X > 0, dim=1)
    check([f32(IDS.cumsum())], "cumsum", IDS, *numbers(0, 6))
    check([np.log1p(f32(IDS))], "log1p", IDS)
    check([X[X > 0]], "index", X, np.uint8(X > 0))


@pytest.mark.parametrize(("operator", "cause"), [("svd", "ATen op 'svd' is not supported"), ("atan2", "do not fit")])
def test_aten_refusals(operator, cause):
    with pytest.raises(mo.Error, match=cause):
        mo.convert_model(op_model("ATen", X, operator=operator)[0])
