"""A TensorFlow model as it was found: its graph, and what comes with that."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from mo.front.common.wire import WireFile
from mo.front.tf.boundary import Signature
from mo.front.tf.dialect import Variables
from mo.graph.types import Array


class Stored(NamedTuple):
    """
    data, kind   the bytes that were parsed, and their message: a Graph, a MetaGraph or a SavedModel
    place        which of a SavedModel's MetaGraphs is meant
    nodes        those of the graph's nodes that belong to the model
    checkpoint   the prefix from which the variables come, if they come from files
    captured     the placeholders through which a traced function gets its variables and tensors
    """

    data: Array
    kind: str
    file: WireFile
    graph: Any
    nodes: Sequence[Any]
    place: int = 0
    signature: Signature | None = None
    variables: Variables | None = None
    checkpoint: str | None = None
    captured: Container[str] = ()
