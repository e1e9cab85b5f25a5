"""Runs a Caffe net, or any part of it, in OpenCV."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

import numpy as np

from mo.error import Error
from mo.front.caffe import prototxt
from mo.front.caffe.opencv_layers import blob_name, for_opencv, probe
from mo.front.caffe.prototxt import Message
from mo.front.caffe.reader import names_structure, read_caffe
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.common.source import Input, Output, Record
from mo.graph.types import F32, U8, Array

_INSTALL = '--verify needs OpenCV 4 to run a Caffe net: run pip install "opencv-python-headless<5"'
_SILENT = 0


class OpenCvRunner:
    title = "OpenCV"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        if find_spec("cv2") is None:
            raise Error(_INSTALL)
        import cv2

        if not hasattr(cv2.dnn, "readNetFromCaffe"):  # OpenCV 5 has dropped it
            raise Error(_INSTALL)
        self._cv2: Any = cv2
        getattr(self._cv2.utils, "logging", cv2).setLogLevel(_SILENT)  # it has moved within OpenCV 4
        if names_structure(origin):
            self._net, self._weights = read_caffe(origin), origin.partner
        else:
            self._net, self._weights = read_caffe(origin, origin.partner.tobytes()), origin.data
        for record in self._net.records:
            record.inputs = rewired.get(next(iter(record.outputs), ""), record.inputs)
        self.tensors = {name for record in self._net.records if record.op != "Blob" for name in record.outputs}

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        computed = [name for name in wanted if name not in feed]
        inputs, outputs = [Input(name, F32, None) for name in feed], [Output(name, name) for name in computed]
        records = replace(self._net, inputs=inputs, outputs=outputs).ordered()
        layers = [record for record in records if record.op != "Blob"]
        # OpenCV gives a layer only the outputs that are read, so each of several gets a reader.
        probed = {name: x for x in layers for name in x.outputs if name in computed or len(x.outputs) > 1}
        net = self._load(layers, feed, list(probed))
        for name, value in feed.items():
            net.setInput(self._cv2.Mat(np.ascontiguousarray(value, F32), wrap_channels=False), blob_name(name))
        values = net.forward([probe(name).name for name in probed]) if probed else ()
        answers = {name: _as_in_ir(layer, np.array(x)) for (name, layer), x in zip(probed.items(), values, strict=True)}
        return {name: feed[name] if name in feed else answers[name] for name in wanted}

    def _load(self, layers: list[Record], feed: Tensors, probed: list[str]) -> Any:
        """OpenCV finds each layer's weights in the caffemodel by itself."""
        try:
            if len({layer.name for layer in layers}) < len(layers):
                raise Error("it needs each layer to have a name of its own")
            if not all(2 <= value.ndim <= 4 for value in feed.values()):
                raise Error("it lacks blobs of fewer than two axes or more than four")
            restated = [for_opencv(layer, self._net.dialect.attributes(layer)) for layer in layers]
            text = prototxt.spell(Message(input=list(map(blob_name, feed)), layer=[*restated, *map(probe, probed)]))
            net = self._cv2.dnn.readNetFromCaffe(np.frombuffer(text.encode(), U8), self._weights)
        except (Error, self._cv2.error) as error:
            raise CannotLoadError(self.title, error) from error
        net.enableFusion(False)
        net.enableWinograd(False)
        return net


def _as_in_ir(layer: Record, value: Array) -> Array:
    """MVN's result with four axes, and detections in OpenVINO's order and with its mark after the last."""
    if layer.op == "MVN":
        return value.reshape(value.shape + (1,) * (4 - value.ndim))
    if layer.op != "DetectionOutput":
        return value
    found, rows = value[value[..., 2] > 0], np.zeros_like(value[0, 0])
    rows[: len(found)] = found[np.lexsort((-found[:, 2], found[:, 1], found[:, 0]))]
    rows[len(found) :][:1, 0] = -1
    return rows[None, None]
