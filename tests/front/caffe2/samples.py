"""Valid models for the seeded damage tests: a predict net and its init net, with a separator between them."""

from functools import cache

from google.protobuf import text_format

import mo
from tests.front.caffe2.nets import fill, init, net, noise, op

_SEPARATOR = b"\0|\0"


def classifier():
    """The two nets, as the mobile exporter writes them."""
    predict = net(
        op("Conv", "data w b", "conv", kernel=3, pad=1, order="NCHW", exhaustive_search=0),
        op("Relu", "conv", "conv", order="NCHW"),
        op("MaxPool", "conv", "pool", kernel=2, stride=2, legacy_pad=3),
        op("Concat", "pool pool", "both sizes"),
        op("Dropout", "both", "both mask", is_test=1),
        op("AveragePool", "both", "mean", global_pooling=1),
        op("FC", "mean v c", "logits"),
        op("Softmax", "logits", "prob"),
        inputs="data w b v c",
        outputs="sizes mask prob",
    )
    return predict, init(w=noise(8, 3, 3, 3), b=noise(8), v=noise(2, 16), c=noise(2), data=noise(1, 1) * 0)


def _mixed():
    predict = net(
        op("ResizeNearest", "x", "r", height_scale=2.0, width_scale=1.5),
        op("Slice", "r", "s", starts=[0, 1], ends=[-1, -1]),
        op("Mul", "s w", "m", broadcast=1, axis=1),
        op("SumReduceLike", "m w", "l", axis=1),
        op("Reshape", "m", "f old", shape=[0, -1]),
        op("TopK", "f", "top at", k=2),
        op("IsEmpty", "f", "c"),
        op("If", "c", "", then_net=net(), else_net=net(op("ReduceMax", "f", "top", axes=[1]))),
        inputs="x w",
        outputs="top at l",
    )
    return predict, net(fill("w", noise(2)))


@cache
def samples():
    pairs = [classifier(), _mixed()]
    binary = [_SEPARATOR.join(each.SerializeToString() for each in pair) for pair in pairs]
    return binary + [
        text_format.MessageToBytes(predict) + _SEPARATOR + rest.SerializeToString() for predict, rest in pairs
    ]


def read(data, folder):
    predict, _, weights = data.partition(_SEPARATOR)
    mo.convert_model(predict, init_net=weights).to_ir()
