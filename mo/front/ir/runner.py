"""Runs an IR, or any part of it, in OpenVINO: the one that was converted, or an original."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

import numpy as np

from mo.back.runtime import import_openvino
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.graph.types import Array

# Quantized layers run in f32 too: their 8-bit kernels saturate on some processors, which is no fault of the IR.
_EXACT = {
    "INFERENCE_PRECISION_HINT": "f32",
    "EXECUTION_MODE_HINT": "ACCURACY",
    "LP_TRANSFORMS_MODE": "NO",
    "KV_CACHE_PRECISION": "f32",
}


def ir_runner(origin: Origin, rewired: Rewired) -> OpenVinoRunner:
    """The oracle for an IR. It runs the bytes that were read, since the files may since have been replaced."""
    path = origin.path and origin.path.with_suffix(".bin")
    weights = origin.files.map(path).tobytes() if path and path.exists() else b""
    try:
        model = _core().read_model(origin.data.tobytes(), weights)
    except RuntimeError as error:
        raise CannotLoadError(OpenVinoRunner.title, error) from error
    return OpenVinoRunner(model, resizes=True)


def default_precision() -> str:
    """The float type in which the CPU plugin computes here, unless it is told another."""
    if re.match("SSE|AVX(?!512|10)", os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper()):
        return "f32"  # as on the older CPU that this imitates; the plugin would still pick bf16, and crash
    return str(_core().get_property("CPU", "INFERENCE_PRECISION_HINT").get_type_name())


def stateful_request(model: Any, is_exact: bool) -> Any:
    """A request that runs a whole `openvino.Model`. If `is_exact`, it computes and keeps its state in f32."""
    return _compiled(model, is_exact).create_infer_request()


def _compiled(model: Any, is_exact: bool) -> Any:
    return _core().compile_model(
        model, "CPU", _EXACT if is_exact else {"INFERENCE_PRECISION_HINT": default_precision()}
    )


class OpenVinoRunner:
    """Runs an `openvino.Model`, which it leaves unchanged.

    Each name in `outputs` means the output that has it, or else the one at its position.
    With `resizes`, as an original has, its inputs take on the shapes of what they are fed, and its state lasts from run
    to run. Unless `is_exact`, it runs with the runtime's default settings, and inner floats come out rounded.
    """

    title = "OpenVINO"

    def __init__(self, model: Any, outputs: Sequence[str] = (), resizes: bool = False, is_exact: bool = True) -> None:
        self._model, self._outputs, self._resizes, self._is_exact = model, outputs, resizes, is_exact
        self.tensors = set(_ports(model.clone(), outputs))  # a clone loses the further names of its outputs
        self._keeps_state = resizes and bool(model.get_sinks())
        self._compiled: tuple[object, Any] = (None, None)
        self._request: Any = None

    def run(self, feed: Tensors, wanted: Sequence[str], stand_ins: Tensors | None = None) -> Tensors:
        """The readers of the tensors in `stand_ins` get those values, fitted to the shapes that the tensors have."""
        stand_ins = stand_ins or {}
        is_sized = self._resizes and not self._keeps_state
        key = ([(name, x.shape if is_sized else x.ndim) for name, x in feed.items()], [*wanted], [*stand_ins])
        if self._compiled[0] != key:
            self._compiled, self._request = (key, self._compile(feed, wanted, stand_ins)), None
        compiled = self._compiled[1]
        if not (self._keeps_state and self._request):
            self._request = compiled.create_infer_request()
        answers = self._request.infer([*feed.values(), *(value.ravel() for value in stand_ins.values())])
        return {name: _as_numpy(answers[index], compiled.output(index)) for index, name in enumerate(wanted)}

    def reshaped(self, feed: Tensors) -> OpenVinoRunner:
        """A runner of what the runtime's `reshape()` makes of the model, for the sizes of this feed."""
        model = self._model.clone()
        ports = _ports(model, self._outputs)
        model.reshape({ports[name]: import_openvino().PartialShape(list(x.shape)) for name, x in feed.items()})
        return OpenVinoRunner(model, self._outputs, is_exact=self._is_exact)

    def _compile(self, feed: Tensors, wanted: Sequence[str], stand_ins: Tensors) -> Any:
        ov, ops, model = import_openvino(), _opset(), self._model.clone()
        ports = _ports(model, self._outputs)
        parameters = [self._entrance(model, ports, name, value.shape) for name, value in feed.items()]
        readers = {name: ports[name].get_target_inputs() for name in stand_ins}
        for name in stand_ins:
            parameters.append(ops.parameter([-1], ports[name].get_element_type()))
            _redirect(readers[name], _fitted(ops, parameters[-1], ports[name]))
        part = ov.Model([ops.result(self._exit(name, ports[name])) for name in wanted], model.get_sinks(), parameters)
        part.validate_nodes_and_infer_types()
        return _compiled(part, self._is_exact)

    def _exit(self, name: str, port: Any) -> Any:
        """The plugin keeps what leads to an f32 output in f32, so looking at an inner tensor as one would change it."""
        if self._is_exact or name in self._outputs or not port.get_element_type().is_real():
            return port
        return _opset().convert(port, getattr(import_openvino().Type, default_precision()))

    def _entrance(self, model: Any, ports: dict[str, Any], name: str, shape: tuple[int, ...]) -> Any:
        """The Parameter to feed for a tensor, or for one input port of a layer, which is named `PORT:layer`."""
        ov = import_openvino()
        is_input = name in ports and ports[name].get_node().get_type_name() == "Parameter"
        fits = is_input and ports[name].get_partial_shape().compatible(ov.PartialShape(list(shape)))
        if not self._resizes or (self._keeps_state and fits):
            if ports[name].get_partial_shape().rank.is_dynamic:  # the CPU plugin must be told a rank
                ports[name].get_node().set_partial_shape(ov.PartialShape([-1] * len(shape)))
            return ports[name].get_node()
        if name in ports:
            readers, dtype = ports[name].get_target_inputs(), ports[name].get_element_type()
        else:
            index, _, layer = name.partition(":")
            reader = next(op for op in model.get_ops() if op.get_friendly_name() == layer).input(int(index))
            readers, dtype = [reader], reader.get_element_type()
        parameter = _opset().parameter(list(shape), dtype)
        _redirect(readers, parameter)
        ports[name] = parameter.output(0)
        return parameter


@cache
def _core() -> Any:
    """One Core for good. Once the CPU plugin has been unloaded with its Core, a signal may crash the process."""
    return import_openvino().Core()


def _opset() -> Any:
    ov = import_openvino()
    return ov.opset13 if hasattr(ov, "opset13") else ov.runtime.opset13  # where it was before 2025


def _as_numpy(answer: Any, port: Any) -> Array:
    """The runtime hands over the bits of bf16 as if they were f16."""
    if port.get_element_type().get_type_name() == "bf16":
        return np.asarray(np.array(answer).view(np.uint16).astype(np.uint32) << np.uint32(16)).view(np.float32)
    return np.array(answer)


def _redirect(readers: Any, node: Any) -> None:
    for reader in readers:
        reader.replace_source_output(node.output(0))


def _fitted(ops: Any, elements: Any, like: Any) -> Any:
    """`elements` in the shape of `like`, however many there are: what Gather does not find is 0."""
    shape, (zero, one) = ops.shape_of(like), np.arange(2)
    places = ops.range(zero, ops.reduce_prod(shape, zero), one, "i64")
    return ops.reshape(ops.gather(elements, places, zero), shape, False)


def _ports(model: Any, outputs: Sequence[str]) -> dict[str, Any]:
    """The ports by tensor name, or else by their layers' names."""
    layers = [op for op in model.get_ordered_ops() if op.get_type_name() != "Result"]
    ports = {op.get_friendly_name(): op.output(0) for op in layers if op.outputs()}
    ports |= {f"{op.get_friendly_name()}:{port.get_index()}": port for op in layers for port in op.outputs()}
    results = model.get_results()
    by_name = {name: result.input_value(0) for result in results for name in result.output(0).get_names()}
    ports |= by_name | {name: port for op in layers for port in op.outputs() for name in port.get_names()}
    for name, result in zip_longest(outputs, results[: len(outputs)]):
        if name in by_name:
            ports[name] = by_name[name]
        elif result is not None and result.output(0).get_names().isdisjoint(outputs):
            ports[name] = result.input_value(0)
        else:  # an inner tensor may still bear the name, but it is no output
            ports.pop(name, None)
    return ports
