"""Build Caffe nets, each with feeds of two shapes: caffe_corpus.py FOLDER [NAME ...]

Needs BVLC's Caffe and its Python, which is 3.6. The links stand in for image code that is never called:
    micromamba create -p ENV -c conda-forge caffe python=3.6 opencv=4.5.1
    for n in core imgproc imgcodecs; do ln -s libopencv_$n.so ENV/lib/libopencv_$n.so.4.2; done
Writes FOLDER/NAME/model.prototxt, model.caffemodel, feed_N.npz and want_N.npz, which holds Caffe's
own answers. feed_0 has the prototxt's shape and feed_1 another. Caffe lacks SSD's layers, so the
OpenCV that comes with it answers for those nets. The weights are random.
"""

import sys
from functools import partial
from pathlib import Path
from typing import Any, Callable, Dict, List, Sequence

import caffe
import cv2
import numpy as np
from google.protobuf import text_format

Shape = Sequence[int]
Recipe = Callable[[Path], List[np.ndarray]]
SSD_LAYERS = {"Permute", "PriorBox", "DetectionOutput"}
GROUPS = {
    "BatchNorm": "batch_norm",
    "Deconvolution": "convolution",
    "DetectionOutput": "detection_output",
    "InnerProduct": "inner_product",
    "PriorBox": "prior_box",
}


def text(**fields: Any) -> str:
    """Protobuf's text format. A list repeats its field, and a word in capitals is an enum's value."""
    words = []
    for key, values in fields.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, dict):
                words.append(f"{key} {{ {text(**value)} }}")
            elif isinstance(value, str):
                words.append(f"{key}: {value}" if value.isupper() else f'{key}: "{value}"')
            else:
                words.append(f"{key}: {str(value).lower()}")
    return " ".join(words)


class Net:
    def __init__(self) -> None:
        self.layers: List[Dict[str, Any]] = []

    def __call__(self, kind: str, *bottoms: str, top: Any = None, **params: Any) -> Any:
        name = f"{kind.lower()}/{len(self.layers)}"
        self.layers.append({"kind": kind, "name": name, "bottom": list(bottoms), "top": top or name})
        if params:
            self.layers[-1][f"{GROUPS.get(kind, kind.lower())}_param"] = params
        return top or name

    def inplace(self, kind: str, x: str, **params: Any) -> str:
        return self(kind, x, top=x, **params)

    def conv(self, x: str, size: int, kernel: int, **params: Any) -> str:
        return self("Convolution", x, num_output=size, kernel_size=kernel, **params)

    def unit(self, x: str, size: int, kernel: int, **params: Any) -> str:
        return self.inplace("ReLU", self.conv(x, size, kernel, **{"pad": kernel // 2, **params}))

    def normed(self, x: str, size: int, kernel: int, **params: Any) -> str:
        x = self.conv(x, size, kernel, pad=kernel // 2, bias_term=False, **params)
        return self.inplace("Scale", self.inplace("BatchNorm", x, use_global_stats=True), bias_term=True)

    def pool(self, x: str, kernel: int = 3, stride: int = 2, **params: Any) -> str:
        return self("Pooling", x, kernel_size=kernel, stride=stride, **params)

    def prototxt(self, shape: Shape, style: str, without_ssd: bool = False) -> str:
        dims = {"dim": list(shape)}
        headers = {
            "layer": text(layer={"name": "in", "type": "Input", "top": "data", "input_param": {"shape": dims}}),
            "input_shape": text(input="data", input_shape=dims),
        }
        lines, dropped = [headers.get(style, text(input="data", input_dim=list(shape)))], set()
        for layer in map(dict, self.layers):
            kind = layer.pop("kind")
            if without_ssd and (kind in SSD_LAYERS or dropped.intersection(layer["bottom"])):
                dropped.add(layer["top"])
            elif style == "v1":
                lines.append(f"layers {{ type: {GROUPS.get(kind, kind).upper()} {text(**layer)} }}")
            else:
                lines.append(f'layer {{ type: "{kind}" {text(**layer)} }}')
        return "\n".join(lines) + "\n"


def alexnet(n: Net) -> None:
    x = n.pool(n("LRN", n.unit("data", 24, 11, stride=4, pad=0), local_size=5, alpha=0.1, beta=0.75))
    x = n.pool(n("LRN", n.unit(x, 64, 5, group=2), alpha=0.2, beta=0.6, k=2))
    x = n.pool(n.unit(n.unit(x, 96, 3), 64, 3, group=2))
    x = n.inplace("Dropout", n.inplace("ReLU", n("InnerProduct", x, num_output=256)), dropout_ratio=0.5)
    n("Softmax", n("InnerProduct", x, num_output=100, transpose=True), top="prob")


def googlenet(n: Net) -> None:
    x = n("LRN", n.pool(n.unit("data", 32, 7, stride=2)), local_size=3, alpha=0.1, norm_region="WITHIN_CHANNEL")
    for size, pool, kernel in (16, "MAX", 3), (24, "AVE", 3), (32, "MAX", 2):
        wide = n("Convolution", n.unit(x, 8, 1), num_output=size, kernel_h=1, kernel_w=7, pad_h=0, pad_w=3)
        pooled = n.unit(n.pool(x, 3, 1, pad=1, pool=pool), size, 1)
        x = n("Concat", n.unit(x, size, 1), n.unit(n.unit(x, size, 1), size, 3), wide, pooled)
        x = n.pool(x, kernel, pad=1, pool=pool)
    x = n("Pooling", n.pool(x, pool="AVE"), pool="AVE", global_pooling=True)
    n("Softmax", n("InnerProduct", x, num_output=100), top="prob")


def resnet(n: Net) -> None:
    x = n.pool(n.inplace("ReLU", n.normed("data", 32, 7, stride=2)))
    for size, stride in (32, 1), (64, 2), (64, 1), (128, 2):
        y = n.normed(n.inplace("ReLU", n.normed(x, size, 3, stride=stride)), size, 3)
        gate = n("Sigmoid", n("InnerProduct", n("Pooling", y, pool="AVE", global_pooling=True), num_output=size))
        shortcut = x if stride == 1 else n.normed(x, size, 1, stride=stride)
        x = n.inplace("ReLU", n("Eltwise", shortcut, n("Scale", y, gate, axis=0)))
    n("InnerProduct", n("Pooling", x, pool="AVE", global_pooling=True), num_output=100, top="logits")


def mobilenet_ssd(n: Net) -> None:
    x, size, heads = n.unit("data", 16, 3, stride=2), 16, []
    for width, box in (32, 0), (48, 0), (64, 30), (96, 60):
        x, size = n.unit(n.unit(x, size, 3, stride=2, group=size, engine="CAFFE"), width, 1), width
        if box:
            priors = {
                "min_size": box,
                "max_size": 2 * box,
                "aspect_ratio": [2, 3],
                "flip": True,
                "clip": False,
                "offset": 0.5,
            }
            flat = [n("Flatten", n("Permute", n.conv(x, 6 * k, 1), order=[0, 2, 3, 1]), axis=1) for k in (4, 3)]
            heads.append([*flat, n("PriorBox", x, "data", variance=[0.1, 0.1, 0.2, 0.2], **priors)])
    boxes, scores, priors = (n("Concat", *parts, axis=axis) for parts, axis in zip(zip(*heads), (1, 1, 2)))
    scores = n("Flatten", n("Softmax", n("Reshape", scores, shape={"dim": [0, -1, 3]}), axis=2), axis=1)
    how = {"share_location": True, "background_label_id": 0, "code_type": "CENTER_SIZE", "confidence_threshold": 0.25}
    nms = {"nms_threshold": 0.45, "top_k": 100}
    n("DetectionOutput", boxes, scores, priors, top="detection_out", num_classes=3, keep_top_k=5, nms_param=nms, **how)


def mtcnn(n: Net) -> None:
    x = n.pool(n.inplace("PReLU", n.conv("data", 10, 3)), 2)
    x = n.inplace("PReLU", n.conv(n.inplace("PReLU", n.conv(x, 16, 3)), 32, 3), channel_shared=True)
    n("Softmax", n.conv(x, 2, 1), top="prob")
    n.conv(x, 4, 1, top="boxes")


def reductions(n: Net) -> None:
    a, b, c = n("Slice", n.conv("data", 14, 3), top=["a", "b", "c"], slice_point=[4, 8])
    larger = n("Eltwise", a, n("TanH", b), operation="MAX")
    x = n("Eltwise", n("Eltwise", a, b, coeff=[0.5, -2]), larger, operation="PROD")
    x = n("Concat", x, n("Power", n("AbsVal", c), power=0.5, scale=2, shift=1))
    for operation, axis in ("SUM", 1), ("ASUM", 0), ("SUMSQ", -1), ("MEAN", 2):
        n("Reduction", x, top=operation.lower(), operation=operation, axis=axis, coeff=0.5)
    pooled = n("Pooling", n.conv(x, 10, 1), global_pooling=True)
    n("ArgMax", pooled, top="best", top_k=3)
    n("ArgMax", pooled, top="best_and_values", top_k=2, out_max_val=True)
    n("ArgMax", pooled, top="best_channel", axis=1)
    n("ArgMax", x, top="best_values", axis=-1, top_k=2, out_max_val=True)


def vgg(n: Net) -> None:
    x = "data"
    for size in 16, 32, 48:
        x = n.pool(n.unit(n.unit(x, size, 3), size, 3), 2, pool="MAX")
    x = n.inplace("Dropout", n.inplace("ReLU", n("InnerProduct", x, num_output=128)))
    n("Softmax", n("InnerProduct", x, num_output=100), top="prob")


def fill(net: Any, rng: np.random.RandomState) -> None:
    for name, blobs in net.params.items():
        kind = net.layer_dict[name].type
        for index, blob in enumerate(blobs):
            mean = (kind, index) in {("Scale", 0), ("BatchNorm", 1)}
            spread = (1.5 * len(blob.data) / blob.count) ** 0.5 if blob.data.ndim > 1 else 0.15
            blob.data[...] = rng.normal(mean, spread, blob.data.shape)
        if kind == "BatchNorm":  # training leaves sums, and their weight in the third blob
            blobs[2].data[...] = 1
            for blob in blobs:
                blob.data[...] *= 999.98


def save_v1(net: Any, folder: Path) -> None:
    """The old format gives every blob four named sizes."""
    message = text_format.Parse((folder / "model.prototxt").read_text(), caffe.proto.caffe_pb2.NetParameter())
    for layer in message.layers:
        for blob in net.params.get(layer.name, []):
            sizes = zip(("num", "channels", "height", "width"), (1, 1, 1, *blob.data.shape)[-4:])
            layer.blobs.add(data=blob.data.ravel().tolist(), **dict(sizes))
    (folder / "model.caffemodel").write_bytes(message.SerializeToString())


def generate(design: Callable[[Net], None], style: str, first: Shape, second: Shape, folder: Path) -> List[np.ndarray]:
    rng, n, prototxt = np.random.RandomState(0), Net(), folder / "model.prototxt"
    design(n)
    prototxt.write_text(n.prototxt(first, style, without_ssd=True))
    net = caffe.Net(str(prototxt), caffe.TEST)
    fill(net, rng)
    if style == "v1":
        save_v1(net, folder)
    else:
        net.save(str(folder / "model.caffemodel"))
    prototxt.write_text(n.prototxt(first, style))
    return [rng.standard_normal(shape) for shape in (first, second)]


RECIPES: Dict[str, Recipe] = {
    "alexnet-caffe": partial(generate, alexnet, "input_dim", (1, 3, 227, 227), (2, 3, 227, 227)),
    "googlenet-caffe": partial(generate, googlenet, "input_shape", (1, 3, 224, 224), (2, 3, 156, 197)),
    "resnet-caffe": partial(generate, resnet, "layer", (1, 3, 112, 112), (2, 3, 75, 98)),
    "mobilenet-ssd-caffe": partial(generate, mobilenet_ssd, "input_shape", (1, 3, 200, 200), (1, 3, 100, 170)),
    "mtcnn-caffe": partial(generate, mtcnn, "input_dim", (1, 3, 12, 12), (2, 3, 45, 70)),
    "reductions-caffe": partial(generate, reductions, "layer", (1, 3, 12, 12), (2, 3, 9, 14)),
    "vgg-v1-caffe": partial(generate, vgg, "v1", (1, 3, 60, 60), (2, 3, 60, 60)),
}


def detect(prototxt: Path, weights: Path, feed: np.ndarray) -> Dict[str, np.ndarray]:
    """OpenVINO's form, of keep_top_k rows: boxes by label and score, a row that starts with -1, then zeros."""
    net = cv2.dnn.readNetFromCaffe(str(prototxt), str(weights))
    net.setInput(feed)
    found, words = net.forward()[0, 0], prototxt.read_text().split()
    found = sorted(found[found[:, 2] > 0], key=lambda row: (row[1], -row[2]))
    rows = np.zeros((int(words[words.index("keep_top_k:") + 1]), 7), np.float32)
    rows[: len(found)], rows[len(found) :][:1, 0] = found, -1
    return {[top for key, top in zip(words, words[1:]) if key == "top:"][-1].strip('"'): rows[None, None]}


def run(folder: Path, feed: np.ndarray) -> Dict[str, np.ndarray]:
    prototxt, weights = folder / "model.prototxt", folder / "model.caffemodel"
    if "DetectionOutput" in prototxt.read_text():
        return detect(prototxt, weights, feed)
    net = caffe.Net(str(prototxt), caffe.TEST, weights=str(weights))
    net.blobs["data"].reshape(*feed.shape)
    return {name: value.copy() for name, value in sorted(net.forward(data=feed).items())}


def build(recipes: Dict[str, Recipe]) -> None:
    root, *names = sys.argv[1:] or sys.exit(__doc__)
    caffe.init_log(2)
    for name in names or recipes:
        folder = Path(root, name)
        if not (folder / "feed_1.npz").exists():
            folder.mkdir(parents=True, exist_ok=True)
            for index, feed in enumerate(map(np.float32, recipes[name](folder))):
                np.savez(folder / f"want_{index}.npz", **run(folder, feed))
                np.savez(folder / f"feed_{index}.npz", data=feed)
        print(folder)


if __name__ == "__main__":
    build(RECIPES)
