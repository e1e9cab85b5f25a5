"""Writes one net in every format, at any depth and width. Each layer is `x + tanh(x @ w)`.

The tests' writers do the work, so no framework is needed.
"""

import struct
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

import mo
from mo.front.caffe.blobs import NetParameter
from tests.front.caffe.cases import inputs, layer
from tests.front.caffe2.nets import net, op
from tests.front.paddle.writing import Writer
from tests.front.pytorch.archives import Program
from tests.front.tf import saved, text
from tests.front.tflite.writer import Subgraph

Weights = list[np.ndarray]


def save_onnx(folder: Path, nodes: list[onnx.NodeProto], stored: list[TensorProto], shape: list[int | str]) -> Path:
    """A model from `x0` to the last node's result, both of this shape."""
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in ("x0", nodes[-1].output[0]))
    graph = helper.make_graph(nodes, "stack", [x], [y], stored)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)]), path := folder / "model.onnx")
    return path


def _onnx(folder: Path, weights: Weights, in_nodes: bool = False) -> Path:
    stored = [numpy_helper.from_array(w, f"w{i}") for i, w in enumerate(weights)]
    nodes = [helper.make_node("Constant", [], [w.name], value=w) for w in stored if in_nodes]
    for i in range(len(weights)):
        steps = ("MatMul", f"x{i} w{i}", f"m{i}"), ("Tanh", f"m{i}", f"t{i}"), ("Add", f"x{i} t{i}", f"x{i + 1}")
        nodes += [helper.make_node(kind, reads.split(), [made]) for kind, reads, made in steps]
    return save_onnx(folder, nodes, [] if in_nodes else stored, ["N", len(weights[0])])


def _ir(folder: Path, weights: Weights) -> Path:
    mo.convert_model(_onnx(folder, weights), compress_to_fp16=False).save(path := folder / "model.xml")
    return path


def _tf_layers(weights: Weights) -> str:
    return text.placeholder("x0", [-1, len(weights[0])]) + "".join(
        text.node(f"m{i}", "MatMul", f"x{i}", f"w{i}")
        + text.node(f"t{i}", "Tanh", f"m{i}")
        + text.node(f"x{i + 1}", "AddV2", f"x{i}", f"t{i}")
        for i in range(len(weights))
    )


def _frozen_graph(folder: Path, weights: Weights) -> Path:
    constants = "".join(text.stored(f"w{i}", w.shape, "") for i, w in enumerate(weights))
    graph = text.GraphDef.FromString(text.binary(constants + _tf_layers(weights)))
    for node, w in zip(graph.node, weights, strict=False):
        node.attr["value"].tensor.tensor_content = w.tobytes()
    (path := folder / "model.pb").write_bytes(graph.SerializeToString())
    return path


def _saved_model(folder: Path, weights: Weights) -> Path:
    tensors = {f"w{i}": w for i, w in enumerate(weights)}
    variables = "".join(saved.variable(name, w.shape) for name, w in tensors.items())
    graph = variables + _tf_layers(weights) + saved.saver({name: name for name in tensors})
    serving = saved.signature("serving_default", {"x": "x0:0"}, {"y": f"x{len(weights)}:0"})
    return saved.write_saved_model(folder / "model", saved.meta_graph(graph, serving), tensors=tensors, shards=8)


def _tflite(folder: Path, weights: Weights) -> Path:
    graph = Subgraph()
    x = graph.input(shape=(-1, len(weights[0])))
    for w in weights:
        x = graph.op("ADD", x, graph.op("TANH", graph.op("FULLY_CONNECTED", x, w.T.copy(), None)))
    (path := folder / "model.tflite").write_bytes(bytes(graph.returns(x)))
    return path


def _pytorch(folder: Path, weights: Weights) -> Path:
    program = Program()
    stored = [program.weight(f"w{i}", w) for i, w in enumerate(weights)]
    x = program.input("x", ["s0", len(weights[0])])
    for w in stored:
        product = program.call("aten.mm.default", x=x, mat2=w)
        x = program.call("aten.add.Tensor", x=x, other=program.call("aten.tanh.default", x=product))
    (path := folder / "model.pt2").write_bytes(program.archive(x))
    return path


def _paddle(folder: Path, weights: Weights) -> Path:
    program = Writer()
    x = program.input("x", [-1, len(weights[0])])
    with (folder / "model.pdiparams").open("wb") as file:
        for i, w in enumerate(weights):
            stored = program.input(f"w{i:06}", w.shape)
            declaration = program.ops[-1]
            declaration["#"], declaration["A"][0]["N"] = "0.parameter", "parameter_name"
            x = program.op("add", x, program.op("tanh", program.op("matmul", x, stored)))
            description = saved.varints(0x08, 5, 0x10, len(w), 0x10, len(w))
            file.write(struct.pack("<IQII", 0, 0, 0, len(description)) + description + w.tobytes())
    (path := folder / "model.json").write_bytes(program.program(x))
    return path


def _caffe(folder: Path, weights: Weights) -> Path:
    width, layers = len(weights[0]), []
    with (path := folder / "model.caffemodel").open("wb") as file:
        for i, w in enumerate(weights):
            layers += [
                layer("InnerProduct", f"x{i}", f"m{i}", "inner_product", f"m{i}", num_output=width, bias_term=False),
                layer("TanH", f"m{i}", f"t{i}", name=f"t{i}"),
                layer("Eltwise", [f"x{i}", f"t{i}"], f"x{i + 1}", name=f"x{i + 1}"),
            ]
            blob = {"shape": {"dim": w.shape}, "data": w.T.ravel().tolist()}
            file.write(NetParameter(layer=[{"name": b"m%d" % i, "blobs": [blob]}]).SerializeToString())
    path.with_suffix(".prototxt").write_text(inputs([1, width]) + "".join(layers))
    return path


def _caffe2(folder: Path, weights: Weights) -> Path:
    ops = []
    with (folder / "init_net.pb").open("wb") as file:
        for i, w in enumerate(weights):
            ops += [op("MatMul", f"x{i} w{i}", "m"), op("Tanh", "m", "m"), op("Add", f"x{i} m", f"x{i + 1}")]
            fill = op("GivenTensorFill", "", f"w{i}", shape=list(w.shape), values=w.ravel().tolist())
            file.write(net(fill).SerializeToString())
    predict = net(*ops, inputs=" ".join(["x0", *(f"w{i}" for i in range(len(weights)))]), outputs=f"x{len(weights)}")
    (path := folder / "predict_net.pb").write_bytes(predict.SerializeToString())
    return path


WRITERS: dict[str, Callable[[Path, Weights], Path]] = {
    "onnx": _onnx,
    "onnx-constant-nodes": lambda folder, weights: _onnx(folder, weights, in_nodes=True),
    "ir": _ir,
    "frozen-graph": _frozen_graph,
    "saved-model": _saved_model,
    "tflite": _tflite,
    "pytorch": _pytorch,
    "paddle": _paddle,
    "caffe": _caffe,
    "caffe2": _caffe2,
}


def write_stack(format: str, folder: Path, depth: int, width: int) -> list[str | Path]:
    """Write the net, and return the arguments that convert it."""
    matrix = np.random.default_rng(0).standard_normal((width, width), np.float32)
    path = WRITERS[format](folder, [matrix * np.float32(1 + i / depth) for i in range(depth)])
    return [path, "--input", f"x0[?,{width}]"] if format == "caffe2" else [path]
