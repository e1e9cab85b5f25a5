"""`--verify` runs a net in OpenCV where that gives Caffe's answers, and otherwise says what it lacks."""

import numpy as np
import pytest

import mo
from mo.front.caffe.reader import read_caffe
from mo.front.caffe.runner import OpenCvRunner
from mo.front.common.origin import Origin
from tests.front.caffe.cases import inputs, layer
from tests.front.caffe.nets import save
from tests.front.caffe.recorded import load
from tests.oracles import assert_same, noise

pytestmark = pytest.mark.opencv


def test_opencv_gives_caffes_answers_or_none(tmp_path):
    answered = 0
    for name, net in load().items():
        read_caffe(origin := Origin(net.save(tmp_path)))
        (feed, answers, *_), runner = net.runs[0], OpenCvRunner(origin, {})
        for top, want in answers.items():
            try:
                got = runner.run(feed, [top])[top]
            except (mo.Error, pytest.importorskip("cv2").error):
                continue
            assert_same(got, want, 1e-3, name)
            answered += 1
    assert answered > 50


def detector(folder):
    net = inputs([1, 3, 24, 32]) + layer("Convolution", top="c", num_output=8, kernel_size=4, stride=4)
    net += layer("ReLU6", "c", "c") + layer("ShuffleChannel", "c", "s", "shuffle_channel", group=2)
    net += layer("Normalize", "s", "n", "norm", across_spatial=False, channel_shared=False)
    net += layer("Permute", "n", "p", order=[0, 2, 3, 1]) + layer("Flatten", "p", "boxes")
    net += layer("Slice", "p", ["scores", "rest"], axis=3, slice_point=6) + layer("Flatten", "scores", "f", name="f")
    net += layer("PriorBox", ["c", "x0"], "priors", "prior_box", min_size=6.5, max_size=12, variance=[0.1] * 4)
    own = {"num_classes": 3, "keep_top_k": 20, "code_type": "CENTER_SIZE", "confidence_threshold": 0.1}
    net += layer(
        "DetectionOutput", ["boxes", "f", "priors"], block="detection_output", nms_param={"nms_threshold": 0.4}, **own
    )
    return save(folder, net, convolution=[noise(8, 3, 4, 4) / 9, noise(8) + 1], normalize=[abs(noise(8))])


@pytest.mark.parametrize(
    "options",
    [{}, {"batch": 2}, {"input_shape": "[1,3,?,?]"}, {"input": "s", "output": "boxes"}, {"mean_values": "[0.1,0.2,0]"}],
    ids=str,
)
def test_a_detector_is_verified(options, tmp_path):
    path = detector(tmp_path)
    found = mo.verify(path.with_suffix(".prototxt") if options else path, **options)
    assert found.passed, found


def test_the_other_forks_are_verified(tmp_path):
    net = inputs([1, 8, 5, 7], [2, 5]) + layer("Interp", top="a", zoom_factor=2)
    net += layer("Interp", top="b", name="b", height=3, width=9)
    net += layer("Pooling", top="p", global_pooling=True) + layer("Axpy", ["p", "x0", "x0"], "c")
    net += layer("ROIPooling", ["x0", "x1"], "d", "roi_pooling", pooled_h=2, pooled_w=3, spatial_scale=0.25)
    net += layer("PSROIPooling", ["x0", "x1"], "e", "psroi_pooling", output_dim=2, group_size=2, spatial_scale=0.25)
    net += layer("Normalize", top="f")
    feed = {"x0": noise(1, 8, 5, 7), "x1": np.float32([[0, 1, 2, 20, 15], [0, 9.4, 3, 26, 19]])}
    found = mo.verify(save(tmp_path, net, normalize=[[2]]), inputs=feed)
    assert found.passed, found


def test_a_wrong_ir_fails(tmp_path):
    wrong = mo.translator("ReLU6")(lambda b, x: b.Abs(x))
    assert not mo.verify(detector(tmp_path), extensions=[wrong], output="n").passed


def test_what_opencv_lacks_is_named(tmp_path):
    with pytest.raises(mo.Error, match="lacks LRN with k: 2, which the layer 'lrn' needs"):
        mo.verify(save(tmp_path, inputs([1, 5, 3, 3]) + layer("LRN", k=2)))
