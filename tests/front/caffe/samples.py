"""Valid nets for the damage tests. A sample is the prototxt, a NUL byte, and the caffemodel."""

from functools import cache

import mo
from tests.front.caffe.cases import inputs, layer
from tests.front.caffe.recorded import load

DETECTOR = (
    inputs([1, 18, 3, 3], [1, 36, 3, 3], [1, 3])
    + layer("Python", ["x0", "x1", "x2"], "rois", module="rpn", layer="ProposalLayer", param_str="'feat_stride': 8")
    + layer("PSROIPooling", ["x1", "rois"], "a", output_dim=4, group_size=3, spatial_scale=0.5)
    + layer("ROIPooling", ["x1", "rois"], "b", pooled_h=2, pooled_w=2)
    + layer("PriorBox", ["x0", "x1"], "priors", min_size=4, max_size=9, aspect_ratio=[2, 3, 4, 5], flip=False)
    + layer("Slice", "x1", ["boxes", "scores"], slice_point=24)
    + layer("DetectionOutput", ["boxes", "scores", "priors"], "c", num_classes=2, nms_param={"top_k": 5})
    + layer("Interp", top="d", zoom_factor=2)
    + layer("Upsample", top="e", scale=2)
    + layer("ShuffleChannel", top="f", group=2)
    + layer("Permute", top="g", order=[0, 2])
)


@cache
def samples():
    firsts = [net for name, net in load().items() if name.endswith("-0")]
    others = [net.prototxt.encode() + b"\0" + net.caffemodel for net in firsts]
    return others + [DETECTOR.encode() + b"\0" + firsts[0].caffemodel] * 5


def read(data, folder):
    prototxt, _, caffemodel = data.partition(b"\0")
    mo.convert_model(caffemodel, input_proto=prototxt, framework="caffe").to_ir()
