"""Runs a TensorFlow model, or any part of it, in TensorFlow, which also reads its checkpoint."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from google.protobuf import message

from mo.front.common.origin import Origin
from mo.front.common.runner import CannotLoadError, Rewired, Tensors
from mo.front.common.source import Record
from mo.front.tf.calls import inline_calls
from mo.front.tf.dialect import TfDialect
from mo.front.tf.files import meta_graph_in, parse_text
from mo.front.tf.framework import import_tensorflow
from mo.front.tf.outputs import DEQUEUES, PLACEHOLDERS, VARIABLES
from mo.front.tf.stored import Stored
from mo.front.tf.variables import Restored, saved_copies
from mo.front.tf.walks import dependents, node_of, reached_nodes, running

_RANDOM_OPS = ("Random", "Multinomial", "TruncatedNormal")


class TfRunner:
    title = "TensorFlow"

    def __init__(self, origin: Origin, rewired: Rewired) -> None:
        self._tf = import_tensorflow("--verify").compat.v1
        self._stored: Stored = origin.reading
        meta = self._meta_graph()
        self._graph, self._saver = meta.graph_def, meta.saver_def
        self._copies = saved_copies(meta)
        restore_op = self._stored.checkpoint and self._saver.restore_op_name
        self._restores = [restore_op] if restore_op else []
        dialect = TfDialect(self._graph, self._stored.file, None, self._stored.captured)
        nodes = reached_nodes(self._graph.node, [*(node.name for node in self._stored.nodes), *self._restores])
        self._records = inline_calls(dialect.records(nodes), dialect.controls, dialect.functions)
        self._controls = dialect.controls
        for record in self._records:
            record.inputs = rewired.get(record.outputs[0], record.inputs) if record.outputs else record.inputs
        self._places = {name: f"{x.name}:{port}" for x in self._records for port, name in enumerate(x.outputs)}
        self.tensors = self._places.keys()
        self._session: tuple[object, Any, dict[str, str], Any] = (None, None, {}, None)

    def _meta_graph(self) -> Any:
        """Parsed anew, with all the fields that TensorFlow knows."""
        from tensorflow.core.protobuf.saved_model_pb2 import SavedModel

        stored, meta = self._stored, self._tf.MetaGraphDef()
        whole = {"Graph": meta.graph_def, "MetaGraph": meta, "SavedModel": SavedModel()}[stored.kind]
        try:
            whole.ParseFromString(stored.data.tobytes())
        except message.DecodeError:
            whole.Clear()
            parse_text(stored.data, whole)
        return meta if stored.kind == "Graph" else meta_graph_in(whole, stored.kind, stored.place)

    def run(self, feed: Tensors, wanted: Sequence[str]) -> Tensors:
        """Each run begins with the stored values of the variables."""
        key = ([(name, value.dtype) for name, value in feed.items()], list(wanted))
        if self._session[0] != key:
            self._session = (key, *self._open(feed, wanted))
        _, session, places, reset = self._session
        try:
            session.run(*reset)
        except Exception as error:
            raise CannotLoadError(self.title, error) from error
        answers = session.run([places[name] for name in wanted], {places[name]: x for name, x in feed.items()})
        return {name: np.asarray(answer) for name, answer in zip(wanted, answers, strict=True)}

    def _open(self, feed: Tensors, wanted: Sequence[str]) -> tuple[Any, dict[str, str], Any]:
        """A session for the nodes between `feed` and `wanted`. It declares no shapes, so any may be fed."""
        tf, places = self._tf, self._places | {name: f"mo_feed_{index}:0" for index, name in enumerate(feed)}
        part = tf.GraphDef(versions=self._graph.versions, library=self._graph.library)
        for name, value in feed.items():
            code = tf.as_dtype(value.dtype).as_datatype_enum
            part.node.add(name=node_of(places[name]), op="Placeholder").attr["dtype"].type = code
        cut_off = self._cut_off(feed)
        targets = [*wanted, *(f"^{name}" for name in self._restores)]
        records = running(self._records, targets, {*feed, *(f"^{name}" for name in cut_off)}, self._controls)
        for seed, record in enumerate(records, 1):
            waits = [f"^{name}" for name in self._controls.get(record.name, ()) if name not in cut_off]
            self._add_node(part, record, [*(places.get(name, name) for name in record.inputs), *waits], seed)
        try:
            with tf.Graph().as_default() as graph:
                tf.import_graph_def(part, name="")
                session = tf.Session(graph=graph, config=tf.ConfigProto(device_count={"GPU": 0}))
                reset = self._resetting(graph, [record for record in records if record.op in VARIABLES])
        except Exception as error:
            raise CannotLoadError(self.title, error) from error
        return session, places, reset

    def _cut_off(self, feed: Tensors) -> set[str]:
        """The nodes that must not be waited for: those that are fed, and those that need an input that is not."""
        entrances = [record for record in self._records if record.op in PLACEHOLDERS or record.op in DEQUEUES]
        saver = self._saver.filename_tensor_name
        missing = [name for record in entrances for name in record.outputs if name != saver]
        starved = dependents(self._records, missing, lambda _, name: name not in feed)
        fed = [record for record in self._records if any(name in feed for name in record.outputs)]
        return {record.name for record in (*entrances, *starved, *fed)}

    def _add_node(self, part: Any, record: Record, inputs: list[str], seed: int) -> None:
        node = part.node.add()
        node.CopyFrom(record.payload)
        node.name, node.device, node.input[:] = record.name, "", inputs
        for hint in ("_output_shapes", "_class", "_handle_dtypes", "_handle_shapes"):
            node.attr.pop(hint, None)
        if node.op.startswith(_RANDOM_OPS) and not node.attr["seed"].i:
            node.attr["seed"].i = seed
        if record.name in self._copies:
            node.attr["shared_name"].s = self._copies[record.name].attr["shared_name"].s
        if record.name in self._stored.captured:
            value = self._value(record)
            if node.attr["dtype"].type == self._tf.resource:
                node.op, node.attr["shared_name"].s = "VarHandleOp", record.name.encode()
                node.attr["dtype"].type = self._tf.as_dtype(value.dtype).as_datatype_enum
                node.attr["shape"].shape.unknown_rank = True
            else:
                node.op = "Const"
                node.attr.pop("shape", None)
                node.attr["value"].tensor.CopyFrom(self._tf.make_tensor_proto(value))

    def _resetting(self, graph: Any, variables: list[Record]) -> tuple[list[Any], dict[Any, Any]]:
        """The ops that give the variables their values, and what to feed those."""
        tf = self._tf
        if self._restores:
            return self._restores, {self._saver.filename_tensor_name: self._stored.checkpoint}
        assignments, values = [], {}
        for record in variables:
            handle = graph.get_tensor_by_name(record.outputs[0])
            if handle.op.type == "Const":
                continue
            dtype = handle.op.get_attr("dtype")
            if isinstance(self._stored.variables, Restored):
                key = self._stored.variables.key_of(record.name)
                (given,) = tf.raw_ops.RestoreV2(
                    prefix=self._stored.checkpoint, tensor_names=[key.name], shape_and_slices=[key.part], dtypes=[dtype]
                )
            else:
                values[given := tf.placeholder(dtype)] = self._value(record)
            is_resource = handle.dtype == tf.resource
            assign = tf.raw_ops.AssignVariableOp if is_resource else tf.raw_ops.Assign
            assignments.append(assign(**{"resource" if is_resource else "ref": handle}, value=given))
        return assignments, values

    def _value(self, variable: Record) -> Any:
        assert self._stored.variables is not None
        return self._stored.variables(variable.payload)
