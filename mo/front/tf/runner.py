"""Runs a frozen graph, or any part of it, in TensorFlow."""

from __future__ import annotations

import os
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

import numpy as np
from google.protobuf import message, text_format

from mo.error import Error
from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors

_RANDOM_OPS = ("Random", "Multinomial", "TruncatedNormal")


class TfRunner:
    title = "TensorFlow"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        if find_spec("tensorflow") is None:
            raise Error("--verify needs TensorFlow to run a frozen graph: run pip install tensorflow")
        os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
        import tensorflow

        self._tf = tensorflow.compat.v1
        self._graph, self._rewired = self._tf.GraphDef(), rewired
        data = origin.data.tobytes()
        try:
            self._graph.ParseFromString(data)
        except message.DecodeError:
            self._graph = text_format.Parse(data.decode("utf-8-sig"), self._tf.GraphDef(), allow_unknown_field=True)
        self.tensors = _Ports({node.name for node in self._graph.node})
        self._session: tuple[object, Any, dict[str, Any]] = (None, None, {})

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        key = ([(name, value.dtype) for name, value in feed.items()], list(wanted))
        if self._session[0] != key:
            self._session = (key, *self._open(feed, wanted))
        _, session, stand_ins = self._session
        values = {f"{stand_ins[name]}:0": value for name, value in feed.items()}
        answers = session.run([f"{stand_ins[name]}:0" if name in feed else name for name in wanted], values)
        return {name: np.asarray(answer) for name, answer in zip(wanted, answers, strict=True)}

    def _open(self, feed: Tensors, wanted: Sequence[str]) -> tuple[Any, dict[str, str]]:
        """A session for the nodes between `feed` and `wanted`. It declares no shapes, so any may be fed."""
        tf, nodes = self._tf, {node.name: node for node in self._graph.node}
        part = tf.GraphDef(versions=self._graph.versions, library=self._graph.library)
        stand_ins = {name: f"mo_feed_{index}" for index, name in enumerate(feed)}
        for name, value in feed.items():
            code = tf.as_dtype(value.dtype).as_datatype_enum
            part.node.add(name=stand_ins[name], op="Placeholder").attr["dtype"].type = code
        pending, seen = [_node_of(name) for name in wanted if name not in feed], set()
        while pending:
            if (name := pending.pop()) in seen or name not in nodes:
                continue
            seen.add(name)
            node = part.node.add()
            node.CopyFrom(nodes[name])
            waits = [entry for entry in node.input if entry[0] == "^" and f"{entry[1:]}:0" not in feed]
            reads = self._rewired.get(f"{name}:0") or [entry for entry in node.input if entry[0] != "^"]
            node.input[:] = [stand_ins.get(entry if ":" in entry else f"{entry}:0", entry) for entry in reads] + waits
            for hint in ("_output_shapes", "_class"):
                node.attr.pop(hint, None)
            if node.op.startswith(_RANDOM_OPS) and not node.attr["seed"].i:
                node.attr["seed"].i = len(seen)
            node.device = ""
            pending += map(_node_of, node.input)
        try:
            with tf.Graph().as_default() as graph:
                tf.import_graph_def(part, name="")
        except Exception as error:
            raise CannotLoadError(self.title, error) from error
        return tf.Session(graph=graph, config=tf.ConfigProto(device_count={"GPU": 0})), stand_ins


def _node_of(reference: str) -> str:
    return reference.lstrip("^").partition(":")[0]


class _Ports:
    """The tensors of some nodes, each named `node:port`."""

    def __init__(self, nodes: set[str]) -> None:
        self._nodes = nodes

    def __contains__(self, name: object) -> bool:
        node, _, port = str(name).partition(":")
        return node in self._nodes and port.isdecimal()
