"""Runs an ONNX model, or any part of it, in onnxruntime, or in OpenVINO if it holds that runtime's own ops."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec
from typing import Any

import onnx

from mo.back.runtime import import_openvino
from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.onnx.dialect import catalog
from mo.front.onnx.translators.openvino import DOMAIN

_IR_VERSIONS = (4, 10)  # what every onnxruntime reads, whichever version of `onnx` stamped the file
_ONLY_FATAL_MESSAGES = 4
_RANDOM_OPS = ("Random", "Bernoulli", "Multinomial")
_OPENVINO = "OpenVINO's own ONNX reader"
_EXACT = {"INFERENCE_PRECISION_HINT": "f32", "EXECUTION_MODE_HINT": "ACCURACY", "LP_TRANSFORMS_MODE": "NO"}


class OnnxRunner:
    title = "onnxruntime"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        self._folder = origin.path and origin.path.absolute().parent
        self._model = onnx.load_model_from_string(origin.data.tobytes())
        self._model.ir_version = min(max(self._model.ir_version, _IR_VERSIONS[0]), _IR_VERSIONS[1])
        graph = self._model.graph
        if any(map(_is_openvinos, graph.node)):
            self.title = _OPENVINO
        elif find_spec("onnxruntime") is None:
            raise Error('--verify needs onnxruntime: run pip install ".[verify]" in mo\'s source folder')
        for seed, node in enumerate(graph.node):
            if (inputs := rewired.get(next(filter(None, node.output), ""))) is not None:
                node.input[:] = inputs
            if node.op_type.startswith(_RANDOM_OPS) and all(entry.name != "seed" for entry in node.attribute):
                node.attribute.append(onnx.helper.make_attribute("seed", float(seed)))
            if node.op_type == "ZipMap":  # the IR yields the scores as they are
                node.op_type = "Scaler"
                node.ClearField("attribute")
                node.attribute.extend(map(onnx.helper.make_attribute, ("scale", "offset"), ([1.0], [0.0])))
            for entry in node.attribute:
                if entry.name == "accuracy_level":  # it lets onnxruntime round the data of a product to 8 bits
                    entry.i = 0
        self.tensors = {name for node in graph.node for name in node.output}
        self._sizes = {x.name: dict(enumerate(d.dim_value for d in x.type.tensor_type.shape.dim)) for x in graph.input}
        self._session: tuple[object, Any] = (None, None)

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        key = ([(name, value.dtype, self._declared(name, value.shape)) for name, value in feed.items()], list(wanted))
        if self._session[0] != key:
            self._session = (None, None)  # one copy of the weights at a time
            self._session = (key, self._open(self._part(feed, wanted)))
        return dict(zip(wanted, self._session[1](list(wanted), feed), strict=True))

    def _declared(self, name: str, shape: tuple[int, ...]) -> list[int | None]:
        """The file's sizes where they still hold. The others are left open, so any that the ops accept will do."""
        return [size if self._sizes.get(name, {}).get(axis) == size else None for axis, size in enumerate(shape)]

    def _part(self, feed: Tensors, wanted: Sequence[str]) -> bytes:
        """The nodes between `feed` and `wanted`."""
        model, graph = self._model, self._model.graph
        makers = {name: index for index, node in enumerate(graph.node) for name in node.output if name}
        needed, pending, kept = set(feed), list(wanted), set()
        while pending:
            if (name := pending.pop()) not in needed:
                needed.add(name)
                if name in makers and makers[name] not in kept:
                    kept.add(makers[name])
                    pending += _reads(graph.node[makers[name]])
        part = onnx.ModelProto(ir_version=model.ir_version, opset_import=model.opset_import, functions=model.functions)
        part.graph.name = "part"
        part.graph.node.extend(graph.node[index] for index in sorted(kept))
        counts = Counter(node.name for node in part.graph.node)
        for node in part.graph.node:
            if counts[node.name] > 1:  # which onnxruntime would refuse
                node.name = ""
            node.output[:] = [f"{name}/replaced" if name in feed else name for name in node.output]
        stored = needed - set(feed)
        part.graph.initializer.extend(tensor for tensor in graph.initializer if tensor.name in stored)
        part.graph.sparse_initializer.extend(x for x in graph.sparse_initializer if x.values.name in stored)
        for name, value in feed.items():
            code = onnx.helper.np_dtype_to_tensor_dtype(value.dtype)
            part.graph.input.append(onnx.helper.make_tensor_value_info(name, code, self._declared(name, value.shape)))
        part.graph.output.extend(onnx.ValueInfoProto(name=name) for name in wanted)
        return part.SerializeToString()

    def _open(self, model: bytes) -> Callable[[list[str], Tensors], Iterable[Any]]:
        return self._open_in_openvino(model) if self.title == _OPENVINO else self._open_in_onnxruntime(model).run

    def _open_in_openvino(self, model: bytes) -> Callable[[list[str], Tensors], Iterable[Any]]:
        whole, core = onnx.load_model_from_string(model), import_openvino().Core()
        try:
            if self._folder:
                onnx.load_external_data_for_model(whole, str(self._folder))
            compiled = core.compile_model(core.read_model(whole.SerializeToString()), "CPU", _EXACT)
        except Exception as error:
            raise CannotLoadError(self.title, error) from error
        read = {name for port in compiled.inputs for name in port.names}
        return lambda _, feed: compiled({name: feed[name] for name in feed.keys() & read}).values()

    def _open_in_onnxruntime(self, model: bytes) -> Any:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read as the library starts
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = _ONLY_FATAL_MESSAGES
        options.add_session_config_entry("session.x64quantprecision", "1")  # else 8-bit products saturate on AVX2
        if self._folder:
            options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(self._folder))
        try:
            return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        except Exception as error:
            if "ShapeInferenceError" in str(error):  # the feed's fault
                raise
            raise CannotLoadError(self.title, error) from error


def _is_openvinos(node: Any) -> bool:
    """Whether OpenVINO reads the node and onnxruntime does not."""
    if node.op_type in ("ATen", "NMSRotated", "MMCVRoIAlignRotated") or node.domain == DOMAIN:
        return True
    return not node.domain and not onnx.defs.has(node.op_type) and (DOMAIN, node.op_type) in catalog().entries


def _reads(node: Any) -> Iterator[str]:
    """The names that a node reads, itself or in its subgraphs."""
    yield from node.input
    for entry in node.attribute:
        yield from (output.name for output in entry.g.output)
        for inner in entry.g.node:
            yield from _reads(inner)
