"""Build Caffe2 nets, each with feeds of two shapes: caffe2_corpus.py FOLDER [NAME ...]

Needs a PyTorch that still holds Caffe2, and its Python:
    micromamba create -p ENV -c conda-forge 'pytorch=1.10.2=cpu_py39*' 'numpy<1.24' protobuf six future
Writes FOLDER/NAME/predict_net.pb, init_net.pb, feed_N.npz and want_N.npz, which holds Caffe2's
own answers, less the bookkeeping outputs of Concat and Dropout that its exporter also lists.
The weights are random. The files give no input shape: take it from the feeds.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from caffe2.proto import caffe2_pb2
from caffe2.python import core, workspace
from caffe2.python.predictor import mobile_exporter

Blob = Any
Network = tuple[list[Blob], list[tuple[int, ...]]]  # the outputs, and the shapes of the input
CAFFE_POOLING = 3  # the legacy_pad of nets translated from Caffe, which rounds sizes up


class Builder:
    def __init__(self, name: str) -> None:
        self.net, self.rng = core.Net(name), np.random.default_rng(0)
        self.data = self.net.AddExternalInput("data")
        self.weights: list[Blob] = []

    def weight(self, *shape: int, mean: float = 0, spread: float = 0.1) -> Blob:
        self.weights.append(self.net.AddExternalInput(f"w{len(self.weights)}"))
        workspace.FeedBlob(self.weights[-1], self.rng.normal(mean, spread, shape).astype(np.float32))
        return self.weights[-1]

    def conv(self, x: Blob, a: int, b: int, kernel: int, bias: bool = True, **args: Any) -> Blob:
        a //= args.get("group", 1)
        shape = (b, kernel, kernel, a) if args.get("order") == "NHWC" else (b, a, kernel, kernel)
        weights = [self.weight(*shape, spread=(1.5 / a) ** 0.5 / kernel), *([self.weight(b)] if bias else [])]
        return self.net.Conv([x, *weights], 1, kernel=kernel, **args)

    def norm(self, x: Blob, size: int, **args: Any) -> Blob:
        weights = [self.weight(size, mean=mean) for mean in (1, 0, 0, 1)]
        return self.net.SpatialBN([x, *weights], 1, is_test=1, **args)

    def unit(self, x: Blob, a: int, b: int, kernel: int, **args: Any) -> Blob:
        return self.norm(self.conv(x, a, b, kernel, False, pad=kernel // 2, **args), b, epsilon=1e-3)

    def relu(self, x: Blob) -> Blob:
        return self.net.Relu(x, x)

    def dense(self, x: Blob, a: int, b: int, name: str) -> Blob:
        return self.net.FC([x, self.weight(b, a, spread=a**-0.5), self.weight(b)], name)


IMAGES = [(1, 3, 112, 112), (2, 3, 75, 98)]


def squeezenet(b: Builder) -> Network:
    net, x, size = b.net, b.relu(b.conv(b.data, 3, 32, 3, stride=2)), 32
    for width in 32, 64, 96:
        x = net.MaxPool(x, 1, kernel=3, stride=2, pad=0, legacy_pad=CAFFE_POOLING, order="NCHW")
        x = b.relu(b.conv(x, size, 16, 1))
        x, _ = net.Concat([b.relu(b.conv(x, 16, width, k, pad=k // 2)) for k in (1, 3)], 2, order="NCHW")
        size = 2 * width
    x, _ = net.LRN(x, 2, size=5, alpha=0.1, beta=0.75, bias=2.0)
    x, _ = net.Dropout(x, [x, "mask"], ratio=0.5, is_test=1)
    x = net.AveragePool(b.relu(b.conv(x, size, 100, 1)), 1, global_pooling=1, legacy_pad=CAFFE_POOLING)
    return [net.Softmax(x, "softmaxout")], IMAGES


def resnet(b: Builder) -> Network:
    net, size = b.net, 32
    x = net.MaxPool(b.relu(b.unit(b.data, 3, 32, 7, stride=2)), 1, kernel=3, stride=2, pad=1)
    for width, stride in (64, 1), (64, 1), (128, 2), (128, 1), (256, 2):
        y = b.relu(b.unit(b.relu(b.unit(x, size, width // 4, 1)), width // 4, width // 4, 3, stride=stride))
        y = b.unit(y, width // 4, width, 1)
        x, size = b.relu(net.Sum([y, x if size == width else b.unit(x, size, width, 1, stride=stride)], y)), width
    logits = b.dense(net.AveragePool(x, 1, global_pooling=1), size, 100, "gpu_0/pred")
    return [net.Softmax(logits, "gpu_0/softmax")], IMAGES


def nhwc(b: Builder) -> Network:
    net, last = b.net, {"order": "NHWC"}
    x = b.norm(b.conv(b.data, 3, 16, 3, stride=2, legacy_pad=2, **last), 16, **last)  # 2 is SAME
    x = net.PRelu([x, b.weight(16, mean=0.3)], 1, **last)
    x = net.MaxPool(x, 1, kernel_h=3, kernel_w=2, stride=2, pad_t=1, pad_l=0, pad_b=0, pad_r=1, **last)
    y = net.LeakyRelu(b.conv(x, 16, 16, 3, group=4, dilation=2, pads=[2, 1, 2, 3], **last), 1)
    x, _ = net.Concat([x, y], 2, **last)
    x = net.AveragePool(net.ChannelShuffle(x, 1, group=2, **last), 1, kernel=3, pad=1, count_include_pad=1, **last)
    x = net.Mul([x, b.weight(32, mean=1)], 1, broadcast=1)
    up = net.ConvTranspose([x, b.weight(32, 3, 3, 4), b.weight(4)], 1, kernel=3, stride=2, pad=1, adj=1, **last)
    up = net.ResizeNearest(net.NHWC2NCHW(net.Sigmoid(up, up), 1), "mask", height_scale=2.0, width_scale=2.0)
    logits = b.dense(net.MaxPool(x, 1, global_pooling=1, **last), 32, 10, "logits")
    return [up, logits], [(1, 64, 64, 3), (2, 45, 70, 3)]


def reductions(b: Builder) -> Network:
    net = b.net
    x = net.Add([b.conv(b.data, 3, 12, 3), b.weight(12)], 1, broadcast=1, axis=1)
    pooled = net.Flatten(net.MaxPool(x, 1, global_pooling=1), 1)
    plane = net.ReduceMean(x, "plane", axes=[0, 1], keepdims=0)
    outputs = [
        net.SumReduceLike([x, plane], "like_suffix"),
        net.SumReduceLike([x, b.weight(12)], "like_channels", axis=1),
        net.SumReduceLike([x, b.weight(12, 1, 1)], "like_ones", axis=1),
        net.SumReduceLike([net.Abs(x, 1), b.weight(1)], "like_one"),
        net.ReduceSum(x, "sum", axes=[2, 3]),
        net.ReduceMin(x, "min", axes=[-1, 1], keepdims=0),
        net.ReduceMax(x, "max"),
        net.ReduceL2(x, "l2", axes=[1], keepdims=1),
        net.ReduceBackMean(x, "back_mean", num_reduce_dim=2),
        net.ReduceFrontSum(x, "front_sum"),
        net.ArgMax(b.data, "argmax", axis=1, keepdims=0),
        net.ArgMin(b.data, "argmin"),
        net.AveragePool(x, "average", global_pooling=1),
        *net.TopK(pooled, ["top_values", "top_indices"], k=3),
    ]
    return outputs, [(1, 3, 12, 12), (2, 3, 9, 14)]


NETWORKS: dict[str, Callable[[Builder], Network]] = {
    "squeezenet-c2": squeezenet,
    "resnet-c2": resnet,
    "nhwc-c2": nhwc,
    "reductions-c2": reductions,
}


def save(network: Callable[[Builder], Network], folder: Path) -> None:
    workspace.ResetWorkspace()
    b = Builder(folder.name)
    outputs, shapes = network(b)
    folder.mkdir(parents=True, exist_ok=True)
    paths = folder / "init_net.pb", folder / "predict_net.pb"
    for path, net in zip(paths, mobile_exporter.Export(workspace, b.net, b.weights)):
        path.write_bytes(net.SerializeToString())
    init, predict = (caffe2_pb2.NetDef.FromString(path.read_bytes()) for path in paths)
    for index, shape in enumerate(shapes):
        feed = b.rng.standard_normal(shape, np.float32)
        workspace.ResetWorkspace()
        workspace.RunNetOnce(init)
        workspace.FeedBlob("data", feed)
        workspace.RunNetOnce(predict)
        np.savez(folder / f"want_{index}.npz", **{str(blob): workspace.FetchBlob(blob) for blob in outputs})
        np.savez(folder / f"feed_{index}.npz", data=feed)


def build(networks: dict[str, Callable[[Builder], Network]]) -> None:
    root, *names = sys.argv[1:] or sys.exit(__doc__)
    for name in names or networks:
        if not Path(root, name, "feed_1.npz").exists():
            save(networks[name], Path(root, name))
        print(Path(root, name))


if __name__ == "__main__":
    build(NETWORKS)
