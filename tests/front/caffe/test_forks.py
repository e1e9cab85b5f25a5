"""The layers that forks of Caffe add, against their formulas."""

import math

import numpy as np
import pytest

import mo
from mo.ops.op import Op
from tests.front.caffe import formulas
from tests.front.caffe.cases import inputs, layer
from tests.front.caffe.nets import convert, run
from tests.front.caffe.samples import DETECTOR
from tests.oracles import CORE, assert_same, compile_ir, layers, noise, read_ir

X = noise(2, 6, 5, 7)
OPEN = [-1, 6, -1, -1]
both_forms = pytest.mark.parametrize("is_open", [False, True], ids=["fixed", "open"])


def linear(x, *sizes):
    """With the corners aligned."""
    for axis, size in enumerate(sizes, 2):
        places = np.linspace(0, x.shape[axis] - 1, size)
        x = np.apply_along_axis(lambda line, places=places: np.interp(places, range(len(line)), line), axis, x)
    return x


def unit(x, *axes):
    return x / np.sqrt((x * x).sum(axes, keepdims=True))


SLOPES, SQUARES = noise(6), (X * X).sum((2, 3), keepdims=True)
SMALL_LAYERS = {
    "permute": (layer("Permute", order=[0, 2]), [], X.transpose(0, 2, 1, 3)),
    "relu6": (layer("Power", top="p", scale=5) + layer("ReLU6", "p"), [], np.clip(5 * X, 0, 6)),
    "clip": (layer("Clip", min=-0.5, max=1), [], np.clip(X, -0.5, 1)),
    "swish": (layer("Swish", beta=2), [], X / (1 + np.exp(-2 * X))),
    "dropout": (layer("Dropout", dropout_ratio=0.25, scale_train=False), [], 0.75 * X),
    "shufflechannel": (layer("ShuffleChannel", block="shuffle_channel", group=2), [], X[:, [0, 3, 1, 4, 2, 5]]),
    "axpy": (
        layer("Pooling", top="p", global_pooling=True) + layer("Axpy", ["p", "x0", "x0"]),
        [],
        X * X.max((2, 3), keepdims=True) + X,
    ),
    "normalize": (
        layer("Normalize", block="norm", across_spatial=False, channel_shared=False),
        [SLOPES],
        unit(X, 1) * SLOPES[:, None, None],
    ),
    "normalize-all": (layer("Normalize"), [[3]], 3 * unit(X, 1, 2, 3)),
    "normalize-plain": (layer("Normalize"), [], unit(X, 1, 2, 3)),
    "convolutiondepthwise": (
        layer("ConvolutionDepthwise", block="convolution", kernel_size=1, bias_term=False),
        [SLOPES.reshape(6, 1, 1, 1)],
        X * SLOPES[:, None, None],
    ),
    "depthwiseconvolution": (
        layer("DepthwiseConvolution", block="convolution", kernel_size=1, num_output=6, group=6),
        [np.ones((6, 1, 1, 1)), SLOPES],
        X + SLOPES[:, None, None],
    ),
    "pooling-floor": (
        layer("Pooling", kernel_size=2, stride=2, round_mode="FLOOR"),
        [],
        X[..., :4, :6].reshape(2, 6, 2, 2, 3, 2).max((3, 5)),
    ),
    "pooling-no-ceil": (
        layer("Pooling", kernel_size=2, stride=2, ceil_mode=False),
        [],
        X[..., :4, :6].reshape(2, 6, 2, 2, 3, 2).max((3, 5)),
    ),
    "pooling-stochastic": (
        layer("AbsVal", top="a") + layer("Pooling", "a", pool="STOCHASTIC", global_pooling=True),
        [],
        SQUARES / abs(X).sum((2, 3), keepdims=True),
    ),
    "upsample": (layer("Upsample", scale=3), [], X.repeat(3, 2).repeat(3, 3)),
    "interp": (layer("Interp", height=4, width=10), [], linear(X, 4, 10)),
    "interp-zoom": (layer("Interp", zoom_factor=3), [], linear(X, 13, 19)),
    "interp-shrink": (layer("Interp", shrink_factor=2, pad_beg=-1), [], linear(X[..., 1:, 1:], 2, 3)),
    "interp-like": (
        layer("Pooling", top="p", global_pooling=True) + layer("Interp", ["p", "x0"]),
        [],
        X.max((2, 3), keepdims=True) + 0 * X,
    ),
}


@both_forms
@pytest.mark.parametrize("name", SMALL_LAYERS)
def test_small_layer(name, is_open):
    net, blobs, want = SMALL_LAYERS[name]
    converted = convert(inputs(OPEN if is_open else X.shape) + net, {name.partition("-")[0]: blobs})
    assert_same(run(converted, X)["y"], np.float32(want))


@both_forms
def test_upsample_returns_maxima_to_their_places_at_the_default_precision(is_open):
    x = np.random.default_rng(0).permuted(np.tile(np.float32([1, 2, 3, 4]), (2, 2, 12, 15, 1)), axis=-1)
    x = x.reshape(2, 2, 12, 15, 2, 2).transpose(0, 1, 2, 4, 3, 5).reshape(2, 2, 24, 30)[:, :, :23]
    net = inputs([-1, 2, -1, -1] if is_open else x.shape) + layer("Pooling", top=["p", "mask"], kernel_size=2, stride=2)
    net += layer("Upsample", ["p", "mask"], "u", scale=2, pad_out_h=True)
    net += layer("Convolution", "u", num_output=2, kernel_size=1, bias_term=False)
    y = CORE.compile_model(read_ir(convert(net, {"convolution": [np.eye(2)[..., None, None]]})), "CPU")(x)["y"]
    assert_same(y[:, :, :22], (x * (x == 4))[:, :, :22])


ROOT2 = math.sqrt(2)
PRIORS = {
    "ssd": (
        {"min_size": 10.6, "max_size": 40, "aspect_ratio": [2, 1, 0.5]},
        [(10, 10), (20, 20), (10 * ROOT2, 10 / ROOT2), (10 / ROOT2, 10 * ROOT2)],
    ),
    "unflipped": (
        {"min_size": [8, 60], "aspect_ratio": 4, "flip": False, "clip": True, "offset": 0.25},
        [(8, 8), (16, 4), (60, 60), (120, 30)],
    ),
    "stepped": ({"min_size": 9, "step_h": 7, "step_w": 11, "img_size": 64, "variance": [0.1, 0.2, 0.3, 0.4]}, [(9, 9)]),
    "listed": ({"width": [3, 5.5], "height": [7, 2], "step": 8, "variance": 0.3}, [(3, 7), (5.5, 2)]),
}


@pytest.mark.parametrize("name", PRIORS)
def test_prior_boxes_follow_both_sizes(name):
    own, boxes = PRIORS[name]
    net = inputs([1, 1, 3, 4], [1, 1, 30, 50]) + layer("PriorBox", ["x0", "x1"], block="prior_box", **own)
    opened, fixed = compile_ir(convert(net, input_shape="[1,1,?,?],[1,1,?,?]")), read_ir(convert(net))
    for grid, image in [((3, 4), (30, 50)), ((4, 3), (30, 50)), ((4, 3), (45, 33)), ((1, 2), (9, 9)), ((5, 5), (9, 9))]:
        sides = [own["img_size"]] * 2 if "img_size" in own else image
        steps = [own.get(f"step_{x}", own.get("step", a / b)) for x, a, b in zip("hw", sides, grid, strict=True)]
        want = formulas.priors(
            grid, sides, boxes, steps, own.get("offset", 0.5), own.get("variance", 0.1), "clip" in own
        )
        assert_same(opened([noise(1, 1, *grid), noise(1, 1, *image)])["y"], want)
    fixed.reshape({"x0": [1, 1, *grid], "x1": [1, 1, *image]})
    assert_same(CORE.compile_model(fixed, "CPU")([noise(1, 1, *grid), noise(1, 1, *image)])["y"], want)


@pytest.mark.parametrize("seed", range(12))
def test_detection_output(seed):
    random, coding = np.random.default_rng(seed), ("CORNER", "CENTER_SIZE", "CORNER_SIZE")[seed % 3]
    is_shared, is_encoded = seed % 4 != 1, seed % 5 == 2
    background, least, candidates, most = (
        random.choice(x) for x in ([0, 2, -1], [None, 0.5], [None, 6], [None, 5, 30])
    )
    own = {"share_location": is_shared, "variance_encoded_in_target": is_encoded, "code_type": coding}
    own |= {"background_label_id": background, "confidence_threshold": least, "keep_top_k": most}
    net = layer(
        "DetectionOutput",
        ["x0", "x1", "x2"],
        block="detection_output",
        num_classes=3,
        nms_param={"top_k": candidates},
        **own,
    )
    priors = formulas.priors((3, 4), (30, 40), [(14, 18)], (10, 10), 0.5, [0.02, 0.03, 0.04, 0.05], False)
    offsets = random.normal(0, 0.03 if is_encoded else 1, (2, 12, 1 if is_shared else 3, 4)).astype(np.float32)
    scores, (corners, variances) = random.random((2, 12, 3), np.float32), priors.reshape(2, 12, 4)
    feed = [offsets.reshape(2, -1), scores.reshape(2, -1), priors]
    shapes = [[-1, -1], [-1, -1], [1, 2, -1]] if seed % 2 else [x.shape for x in feed]
    got = run(convert(inputs(*shapes) + net), *feed)["y"]
    moved = offsets if is_encoded else offsets * variances[:, None]
    rows = formulas.detections(moved, scores, corners, coding, background, least or 0, candidates, 0.3, most)
    assert_same(got[0, 0], formulas.padded(rows, 2 * (most or 3 * (candidates or 12)), 7))


def test_a_first_stage_refines_the_priors_and_rules_some_out():
    priors = formulas.priors((2, 3), (20, 30), [(8, 9)], (10, 10), 0.5, 0.1, False)
    offsets, first, scores = (
        noise(1, 6, 1, 4),
        noise(6, 4),
        np.linspace(0.2, 0.9, 12, dtype=np.float32).reshape(1, 6, 2),
    )
    objectness = np.float32([0.9, 0.1, 0.8, 0.7, 0.2, 0.6])
    feed = [
        offsets.reshape(1, -1),
        scores.reshape(1, -1),
        priors,
        np.c_[1 - objectness, objectness].reshape(1, -1),
        first.reshape(1, -1),
    ]
    own = {
        "num_classes": 2,
        "code_type": "CENTER_SIZE",
        "keep_top_k": 6,
        "confidence_threshold": 0.1,
        "objectness_score": 0.5,
    }
    net = inputs(*(x.shape for x in feed)) + layer(
        "DetectionOutput", [f"x{at}" for at in range(5)], block="detection_output", **own
    )
    refined = formulas.decoded(priors[0, 0].reshape(6, 4), first / 10, "CENTER_SIZE")
    rows = formulas.detections(
        offsets / 10, scores * (objectness > 0.5)[:, None], refined, "CENTER_SIZE", 0, 0.1, None, 0.3, 6
    )
    assert_same(run(convert(net), *feed)["y"][0, 0], formulas.padded(rows, 6, 7))


PYTHON_PROPOSAL = layer(
    "Python", ["x0", "x1", "x2"], ["rois", "scores"], module="rpn.proposal_layer", layer="ProposalLayer",
    param_str=r"'feat_stride': 32 \n'scales': !!python/tuple [1, 3]",
)  # fmt: skip
PROPOSAL = layer(
    "Proposal", ["x0", "x1", "x2"], ["rois", "scores"], feat_stride=32, scale=[1, 3], min_size=9, pre_nms_topn=50,
    post_nms_topn=20, nms_thresh=0.4,
)  # fmt: skip


@both_forms
@pytest.mark.parametrize(
    ("net", "limits"), [(PYTHON_PROPOSAL, (16, 6000, 0.7, 300)), (PROPOSAL, (9, 50, 0.4, 20))], ids=["python", "c++"]
)
def test_proposals(net, limits, is_open):
    grid = [-1, -1] if is_open else [3, 4]
    compiled = compile_ir(convert(inputs([1, 12, *grid], [1, 24, *grid], [1, 3]) + net))
    for grid in [(3, 4), (1, 1), (4, 5)][: 3 if is_open else 1]:
        scores, offsets, image = abs(noise(1, 12, *grid)), noise(1, 24, *grid) / 4, np.float32([90, 121, 1.25])
        got = compiled([scores, offsets, image[None]])
        rows, chances = formulas.proposals(scores, offsets, image, 32, [0.5, 1, 2], [1, 3], *limits)
        assert_same(got["rois"], formulas.padded(rows, limits[-1], 5), 1e-3)
        assert_same(got["scores"][:, 0], np.pad(np.float32(chances), (0, limits[-1] - len(rows))))


@pytest.mark.parametrize("candidates", [1, 5])
def test_proposals_from_few_candidates(candidates):
    net = layer("Proposal", ["x0", "x1", "x2"], min_size=1, pre_nms_topn=candidates, post_nms_topn=6)
    scores, offsets, image = abs(noise(1, 18, 2, 3)), noise(1, 36, 2, 3) / 4, np.float32([900, 1210, 1])
    rows, _ = formulas.proposals(scores, offsets, image, 16, [0.5, 1, 2], [8, 16, 32], 1, candidates, 0.7, 6)
    got = run(convert(inputs(scores.shape, offsets.shape, [1, 3]) + net), scores, offsets, image[None])
    assert_same(got["y"], formulas.padded(rows, 6, 5), 1e-3)


REGIONS = np.float32(
    [[0, 0, 0, 27, 19], [1, 5.3, 2.2, 17.6, 13], [0, 9, 9, 9, 9], [1, -7, 10, 40, 33], [1, 50, 50, 60, 60]]
)


@both_forms
def test_region_pooling(is_open):
    x = noise(2, 8, 5, 7)
    net = inputs(*([[-1, 8, -1, -1], [-1, 5]] if is_open else [x.shape, REGIONS.shape]))
    net += layer("ROIPooling", ["x0", "x1"], block="roi_pooling", pooled_h=2, pooled_w=2, spatial_scale=0.25)
    net += layer("PSROIPooling", ["x0", "x1"], "z", "psroi_pooling", output_dim=2, group_size=2, spatial_scale=0.25)
    converted = convert(net)
    got = run(converted, x, REGIONS)
    assert_same(got["y"], formulas.roi_pool(x, REGIONS, 2, 0.25))
    assert_same(got["z"], formulas.position_sensitive_pool(x, REGIONS, 2, 0.25))
    assert ("PSROIPooling" in layers(converted)) != is_open


@both_forms
@pytest.mark.parametrize("kind", ["ROIPooling", "PSROIPooling"])
def test_proposals_reach_their_pooling_unrounded_at_the_default_precision(kind, is_open):
    """bf16 would move the far edge of the one region, 1001, to 1000, and so a bright pixel out of it."""
    net = inputs([1, 2, 4, 4], [1, 4, 4, 4], [1, 3], [1, 1, 1, -1 if is_open else 1200])
    net += layer("Proposal", ["x0", "x1", "x2"], "rois", ratio=1, scale=200, min_size=1, post_nms_topn=2)
    net += layer("Convolution", "x3", "c", num_output=1, kernel_size=1, bias_term=False)
    own = {"pooled_h": 1, "pooled_w": 1} if kind == "ROIPooling" else {"output_dim": 1, "group_size": 1}
    net += layer(kind, ["c", "rois"], "pooled", spatial_scale=1, **own)
    net += layer("InnerProduct", "pooled", block="inner_product", num_output=1, bias_term=False)
    weights = {"convolution": [np.ones((1, 1, 1, 1))], "innerproduct": [[[1]]]}
    compiled = CORE.compile_model(read_ir(convert(net, weights)), "CPU")
    pixels = np.float32(np.arange(1200) == 1001).reshape(1, 1, 1, -1)
    y = compiled([np.ones((1, 2, 4, 4), "f"), np.zeros((1, 4, 4, 4), "f"), np.float32([[9, 1002, 1]]), pixels])["y"]
    assert_same(
        y, np.float32([[1 if kind == "ROIPooling" else 1 / 1002], [0]]), 0.001 if kind == "ROIPooling" else 0.004
    )
    assert y[0, 0] > 0


def test_what_openvino_cannot_detect_is_refused():
    net = inputs([1, 4], [1, 2], [1, 2, 4])
    with pytest.raises(mo.UnsupportedError, match="eta must be 1"):
        convert(net + layer("DetectionOutput", ["x0", "x1", "x2"], num_classes=2, nms_param={"eta": 0.9}))
    with pytest.raises(mo.Error, match="numbers of scores"):
        convert(net + layer("DetectionOutput", ["x0", "x1", "x2"], num_classes=3))
    with pytest.raises(mo.UnsupportedError, match="one image at a time"):
        convert(inputs([2, 12, 3, 3], [2, 24, 3, 3], [1, 3]) + PROPOSAL)


def test_a_detector_s_layers_pass_through_under_their_own_types_when_its_ir_is_read(tmp_path):
    mo.convert_model(DETECTOR.encode()).save(xml := tmp_path / "m.xml")
    text = xml.read_text().replace('"DetectionOutput" version="opset1"', '"DetectionOutput" version="opset8"')
    xml.write_text(text.replace(' num_classes="2"', ""))
    graph = mo.load_model(xml).graph
    settings = {"DetectionOutput": "top_k", "Proposal": "feat_stride", "PSROIPooling": "group_size"}
    assert [graph.get_op_nodes(type=op)[0].data[name] for op, name in settings.items()] == ["5", "8", "3"]
    assert 'version="opset8"' in text
    compile_ir(mo.convert_model(xml))


def test_a_user_s_op_may_have_the_name_of_a_detector_s_layer():
    class Proposal(Op):
        pass

    assert Proposal.type == "Proposal"
