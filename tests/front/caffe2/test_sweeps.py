"""Seeded random arguments, against the real Caffe2 under the Python that CAFFE2_PYTHON names."""

import os
from random import Random

import numpy as np
import pytest

from tests.front.caffe2.cases import CASES, regions
from tests.front.caffe2.nets import check, fed, noise, single
from tests.front.caffe2.oracle import ask, by_case, recorded
from tests.oracles import assert_same

pytestmark = [
    pytest.mark.caffe2,
    pytest.mark.skipif("CAFFE2_PYTHON" not in os.environ, reason="CAFFE2_PYTHON names no Python that has Caffe2"),
]
DRAWS = 40


def some(random, count, least, most):
    return [random.randint(least, most) for _ in range(count)]


def sizes(random, count, least, most):
    return [tuple(some(random, 2, least, most)) for _ in range(count)]


def ordered(order, first, channels, spatial):
    return [first, *spatial, channels] if order == "NHWC" else [first, channels, *spatial]


def window(random, rank, rules):
    kernel, rule = some(random, rank, 1, 4), random.choice(rules)
    pads = {"pads": [random.randrange(width) for width in kernel * 2]} if rule in (0, 3) else {}
    order = random.choice(["NCHW", "NHWC"])
    return {"kernels": kernel, "strides": some(random, rank, 1, 4), "legacy_pad": rule, "order": order, **pads}


def conv(random):
    rank, group = random.choice([1, 2, 2, 3]), random.randint(1, 2)
    settings = window(random, rank, [0, 0, 1, 2])
    gaps = some(random, rank, 1, 1 if settings["legacy_pad"] == 2 else 2)
    x = fed(*ordered(settings["order"], (1, 2), 2 * group, sizes(random, rank, 7, 11)))
    weights = noise(*ordered(settings["order"], 4, 2, settings["kernels"]))
    return single("Conv", x, weights / 4, noise(4), group=group, dilations=gaps, **settings)


def conv_transpose(random):
    settings, group = window(random, 2, [0, 0, 1, 2]), random.randint(1, 2)
    x = fed(*ordered(settings["order"], (1, 2), 4, sizes(random, 2, 4, 7)))
    weights = noise(*ordered(settings["order"], 4, 2, settings["kernels"]))
    extra = [random.randrange(stride) for stride in settings["strides"]]
    return single("ConvTranspose", x, weights / 4, noise(2 * group), group=group, adjs=extra, **settings)


def pool(random):
    rank = random.choice([1, 2, 2, 3])
    settings = window(random, rank, [0, 1, 2, 3])
    if settings["legacy_pad"] == 3:  # a longer stride may leave a window outside the image
        settings["strides"] = [*map(min, settings["strides"], settings["kernels"])]
    x = fed(*ordered(settings["order"], (1, 2), 3, sizes(random, rank, 4, 11)))
    return single(random.choice(["MaxPool", "AveragePool"]), x, count_include_pad=random.randint(0, 1), **settings)


def resize(random):
    kind = random.choice(["ResizeNearest", "ResizeNearest", "UpsampleBilinear"])
    height, width = (random.choice([0.5, 0.7, 1.0, 1.1, 4 / 3, 1.5, 2.0, 2.5, 3.0]) for _ in range(2))
    order = random.choice(["NCHW", "NHWC"]) if kind == "ResizeNearest" else "NCHW"
    x = fed(*ordered(order, (1, 2), 2, sizes(random, 2, 2, 15)))
    return single(kind, x, height_scale=height, width_scale=width, order=order)


def reduction(random):
    rank = random.randint(1, 4)
    axes = [axis - rank * random.randint(0, 1) for axis in random.sample(range(rank), random.randint(1, rank))]
    x = fed(*sizes(random, rank, 2, 4), then=lambda x: np.round(x * 2))
    kind = random.choice(
        ["ReduceSum", "ReduceMean", "ReduceMin", "ReduceL1", "ReduceBackMax", "ArgMin", "TopK", "Softmax"]
    )
    settings = {"axes": axes, "keepdims": random.randint(0, 1), "num_reduce_dim": len(axes), "k": 2}
    return single(kind, x, axis=axes[0] % rank, results=3 if kind == "TopK" else 1, **settings)


def old_broadcast(random):
    whole = sizes(random, random.randint(1, 4), 1, 4)
    first = random.randrange(len(whole))
    part = whole[first : random.randint(first + 1, len(whole))]
    for end in (0, -1):
        part[end] = random.choice([part[end], part[end], 1, (1, part[end][1]) if part[end] != 1 else 1])
    kind = random.choice(["SumReduceLike", "SumReduceLike", "Sub"])
    return single(kind, fed(*whole), fed(*part, seed=1), axis=first, broadcast=1)


def roi(random):
    rois = [regions(count, 14, images, random.random()) for count, images in ((3, 1), (5, 2))]
    (height, width), scale = some(random, 2, 1, 4), random.choice([1.0, 0.5, 0.25])
    settings = {"sampling_ratio": random.randint(-1, 2), "aligned": random.randint(0, 1), "is_test": 1}
    x, kind = fed((1, 2), 2, *sizes(random, 2, 4, 9)), random.choice(["RoIAlign", "RoIPool"])
    return single(kind, x, rois, pooled_h=height, pooled_w=width, spatial_scale=scale, **settings)


def proposals(random):
    grid, info = sizes(random, 2, 2, 6), [np.float32([[50, 41, 1.5]]), np.float32([[37, 52, 1], [48, 48, 0.5]])]
    maps = [fed((1, 2), channels, *grid, seed=random.random(), then=lambda x: x / 2) for channels in (3, 12)]
    anchors = np.float32([[-4, -4, 11, 11], [-10, -2, 17, 9], [-20, -20, 27, 27]])
    settings = {"pre_nms_topN": random.randint(0, 60), "post_nms_topN": random.randint(0, 20)}
    settings |= {"min_size": random.uniform(1, 12), "nms_thresh": random.uniform(0.1, 0.8), "spatial_scale": 0.125}
    return single(
        "GenerateProposals", *maps, info, anchors, results=2, legacy_plus_one=random.randint(0, 1), **settings
    )


def detections(random):
    scores = fed((12, 20), 4, seed=random.random(), then=lambda x: np.abs(x) / 3)
    boxes = [np.hstack([regions(n, 30, seed=random.random())[:, 1:] for _ in range(4)]) for n in (12, 20)]
    settings = {"nms": random.uniform(0.1, 0.6), "detections_per_im": random.randint(0, 15)}
    settings |= {"soft_nms_enabled": random.randint(0, 1), "soft_nms_method": random.choice(["linear", "gaussian"])}
    settings |= {"soft_nms_min_score_thres": random.uniform(0, 0.2), "legacy_plus_one": random.randint(0, 1)}
    return single("BoxWithNMSLimit", scores, boxes, [np.float32([12]), np.float32([9, 11])], results=6, **settings)


KINDS = [conv, conv_transpose, pool, resize, reduction, old_broadcast, roi, proposals, detections]
DRAWN = {f"{kind.__name__}-{seed}": (kind, seed) for kind in KINDS for seed in range(DRAWS)}


def drawn(name):
    kind, seed = DRAWN[name]
    return kind(Random(seed))


@pytest.fixture(scope="module")
def answers():
    return by_case(ask({name: drawn(name) for name in DRAWN} | CASES))


@pytest.mark.parametrize("name", DRAWN)
def test_random_arguments(name, answers):
    check(drawn(name), answers[name], is_open=DRAWN[name][1] % 3 > 0)


def test_the_record_holds_caffe2s_answers(answers):
    for name in CASES:
        for kept, fresh in zip(recorded()[name], answers[name], strict=True):
            assert kept.keys() == fresh.keys()
            for blob in kept:
                assert_same(kept[blob], fresh[blob], name=f"{name}: {blob}")
