"""How the weights are stored, and why some stay wide."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mo.back.fp16 import OVERFLOWS, UNDERFLOWS
from mo.back.ir_writer import write_ir
from mo.back.weights import SAVES_LITTLE, SHARED, Storage
from mo.convert import Model
from mo.graph.graph import Node
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.wording import byte_size

_OFF, _UNCHOSEN = "compression is off", "not a weight"
EXPLANATIONS = {
    "small": "Each has fewer than 1,024 elements, so f16 would save next to nothing.",
    "not a weight matrix": "A vector, or read by something other than a product, a convolution or an embedding.",
    "decides a shape": "Its values lead to a size or a condition, where a rounding error changes the outcome.",
    "a frequency table": "It holds or leads to sines and cosines, where a rounded angle is far off.",
    "a mask": "It is added to the scores of a Softmax or an attention.",
    "rounded or compared": "Its values are rounded, compared or cast to integers, so a small error can become a step.",
    "a lookup table": "It has fewer than 8 numbers to an entry, so no sum evens out their errors.",
    "marked as precise": "It has the runtime's mark against narrowing.",
    SAVES_LITTLE: "It suits f16, but all such weights together would save little. --compress_to_fp16 asks for it.",
    OVERFLOWS: "It holds a magnitude of 65,520 or more, an infinity or a NaN.",
    UNDERFLOWS: "All values of one of its rows, columns or channels are below 0.000061, where f16 loses digits.",
    SHARED: "It shares that constant's bytes.",
    _OFF: "--compress_to_fp16=False keeps every weight in f32.",
    _UNCHOSEN: "No pass has chosen it for compression.",
}


def storage_of(converted: Model) -> Storage:
    """Only writing a model decides how each constant is stored, so one that has not been saved is written nowhere."""
    constants = {node for part in converted.graph.with_bodies() for node in part.ordered() if node.type == "Const"}
    if converted.storage and constants == converted.storage.keys():
        return converted.storage
    with converted.for_writing() as graph, Path(os.devnull).open("wb") as nowhere:
        return write_ir(graph, nowhere)[1]


def describe_weights(converted: Model, storage: Storage, tensor_ids: Mapping[Tensor, int]) -> dict[str, Any]:
    def size(nodes: Iterable[Node]) -> str:
        return byte_size(sum(storage[node].size for node in nodes))

    one_for_each_stretch = {(stored.offset, stored.size): node for node, stored in storage.items()}
    constants = sorted(one_for_each_stretch.values(), key=lambda node: -storage[node].size)
    halved = [node for node in constants if storage[node].dtype != node.output.dtype]
    usual_reason = _OFF if converted.options.compress_to_fp16 is False else _UNCHOSEN
    kept: dict[str, list[Node]] = {}
    for node in constants:
        if storage[node].dtype == F32:
            kept.setdefault(storage[node].reason or usual_reason, []).append(node)
    done = converted.graph.meta.compression
    return {
        "size": size(constants),
        "halved": {"count": len(halved), "size": size(halved)},
        "narrowed": done and {"lines": done.lines(), "wide": list(done.left_wide.items())},
        "kept": [
            {
                "reason": reason,
                "explanation": EXPLANATIONS.get(reason, ""),
                "size": size(nodes),
                "tensors": [tensor_ids[node.output] for node in nodes],
            }
            for reason, nodes in kept.items()
        ],
    }
