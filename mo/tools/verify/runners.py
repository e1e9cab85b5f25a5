"""What every runtime offers to a verification, and the OpenVINO one."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np

from mo.back.runtime import import_openvino
from mo.error import Error
from mo.graph.types import Array

Tensors: TypeAlias = "dict[str, Array]"

_EXACT = {"INFERENCE_PRECISION_HINT": "f32", "EXECUTION_MODE_HINT": "ACCURACY"}
_MAX_COMPLAINT = 300


class CannotLoadError(Error):
    """A runtime refuses a model, so that no other inputs would help."""

    def __init__(self, title: str, cause: Exception) -> None:
        super().__init__(f"{title} cannot load the original, so the IR is not verified: {complaint(cause)}")


class Runner(Protocol):
    """Runs a model. `tensors` are the names that it can compute; `title` names the runtime."""

    title: str

    @property
    def tensors(self) -> Container[str]: ...

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Compute `wanted`. The feed may stand in for any tensor, not only for inputs."""


class OpenVinoRunner:
    """Runs an `openvino.Model`, which it leaves unchanged. `outputs` are names for those of its outputs that have none.

    With `resizes`, its inputs take on the shapes of what they are fed.
    """

    title = "OpenVINO"

    def __init__(self, model: Any, outputs: Sequence[str] = (), resizes: bool = False) -> None:
        self._model, self._outputs, self._resizes = model, outputs, resizes
        self.tensors = set(_ports(model, outputs))
        self._compiled: tuple[object, Any] = (None, None)

    def run(self, feed: Tensors, wanted: Sequence[str], draws: Tensors | None = None) -> Tensors:
        """`draws` replace the results of random ops, and are fitted to the shapes that those have."""
        draws = draws or {}
        key = ([(name, self._resizes and value.shape) for name, value in feed.items()], list(wanted), list(draws))
        if self._compiled[0] != key:
            self._compiled = (key, self._compile(feed, wanted, draws))
        values = [*feed.values(), *(draw.ravel() for draw in draws.values())]
        answers = self._compiled[1].create_infer_request().infer(values)  # a new request has no state yet
        return {name: np.array(answers[index]) for index, name in enumerate(wanted)}

    def _compile(self, feed: Tensors, wanted: Sequence[str], draws: Tensors) -> Any:
        ov = import_openvino()
        ops, model, parameters = ov.opset13, self._model.clone(), []
        ports = _ports(model, self._outputs)
        for name in (*feed, *draws):
            port = ports[name]
            if name in feed and port.get_node().get_type_name() == "Parameter" and not self._resizes:
                parameters.append(port.get_node())
                continue
            readers = port.get_target_inputs()
            shape = [-1] if name in draws else list(feed[name].shape)
            parameters.append(ops.parameter(shape, port.get_element_type()))
            stand_in = parameters[-1]
            if name in draws:
                shape, (zero, one) = ops.shape_of(port), np.arange(2)
                places = ops.range(zero, ops.reduce_prod(shape, zero), one, "i64")
                stand_in = ops.reshape(ops.gather(stand_in, places, zero), shape, False)
            for reader in readers:
                reader.replace_source_output(stand_in.output(0))
            ports.update(dict.fromkeys([name, *port.get_names()], stand_in.output(0)))
        results = [ops.result(ports[name]) for name in wanted]
        part = ov.Model(results, model.get_sinks(), parameters)
        part.validate_nodes_and_infer_types()
        return ov.Core().compile_model(part, "CPU", _EXACT)


def _ports(model: Any, outputs: Sequence[str]) -> dict[str, Any]:
    """The ports by tensor name, or else by their layers' names."""
    layers = [op for op in model.get_ordered_ops() if op.get_type_name() != "Result"]
    ports = {op.get_friendly_name(): op.output(0) for op in layers if op.outputs()}
    ports |= {f"{op.get_friendly_name()}:{port.get_index()}": port for op in layers for port in op.outputs()}
    ports |= {name: result.input_value(0) for name, result in zip(outputs, model.get_results(), strict=False)}
    ports |= {name: result.input_value(0) for result in model.get_results() for name in result.output(0).get_names()}
    return ports | {name: port for op in layers for port in op.outputs() for name in port.get_names()}


def complaint(error: Exception) -> str:
    """A runtime's message on one short line, without its C++ locations."""
    text = re.sub(r"Exception from \S+|Check '.*?' failed at \S+|\S+\.(cc|cpp|h):\d+", "", str(error))
    text = " ".join(text.split())
    return text if len(text) <= _MAX_COMPLAINT else f"{text[: _MAX_COMPLAINT // 2]} ... {text[-_MAX_COMPLAINT // 2 :]}"
