"""Connects a net's layers as source records. A layer reads its bottoms, and then its weights.

Layers may overwrite a blob. As in Caffe, its name means its last value; earlier ones are named after their layers.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from mo.error import Error, about
from mo.front.caffe.blobs import StoredLayers, written_blob
from mo.front.caffe.dialect import CaffeDialect
from mo.front.caffe.inputs import FEEDING_TYPES, declared_inputs, fed_by, listed_shapes
from mo.front.caffe.layers import Layer, inference_layers
from mo.front.caffe.prototxt import Message
from mo.front.caffe.sharing import SHARING, with_shared_writes
from mo.front.common.source import Input, Output, Record, Source
from mo.graph.graph import Graph
from mo.wording import suggestion


@dataclass
class CaffeNet(Source):
    warnings: list[str] = field(default_factory=list)

    def has_reshapes(self) -> bool:
        """Most Reshapes copy the batch with a 0. Only the others can spell it out."""
        reshapes = (record.payload.group("reshape_param") for record in self.records if record.op == "Reshape")
        return any(sizes[:1] > [0] for own in reshapes for sizes in listed_shapes(own))

    def finish(self, graph: Graph) -> None:
        graph.graph["warnings"] = [*self.warnings, *graph.graph.get("warnings", ())]


def connect(net: Message, stored: StoredLayers, dialect: CaffeDialect) -> CaffeNet:
    layers, inputs = inference_layers(net), declared_inputs(net)
    # Where nothing else feeds the net, DummyData stands in for its input.
    feeding = FEEDING_TYPES if inputs or any(layer.type in FEEDING_TYPES for layer in layers) else {"DummyData"}
    loaders = [layer for layer in layers if layer.type in feeding]
    layers = [layer for layer in layers if layer.type not in feeding]
    for layer in loaders:
        with about(f"the layer '{layer.name}'"):
            inputs += fed_by(layer)
    names = _Names(name for layer in (*loaders, *layers) for name in layer.tops)
    names.taken.update(fed.tensor for fed in inputs)
    records = _records(with_shared_writes(layers), inputs, names)
    read = {name for record in records for name in record.inputs[record.op == SHARING :]}
    outputs = [Output(name, name) for record in records for name in record.outputs if name not in read]
    if not outputs:
        raise Error("no layer computes an output in the phase TEST")
    warnings = [
        f"the mean and scale in the layer '{layer.name}' are not applied: give --mean_values and --scale"
        for layer in loaders
        if not {"scale", "mean_value", "mean_file"}.isdisjoint(layer.group("transform_param"))
    ]
    weights = _attach_weights(records, stored, names)
    return CaffeNet(net.one("name", ""), inputs, outputs, [*weights, *records], dialect, warnings)


class _Names:
    """Hands out names for the tensors that have none in the file."""

    def __init__(self, taken: Iterable[str]) -> None:
        self.taken = set(taken)

    def fresh(self, *choices: str) -> str:
        name = next((name for name in choices if name not in self.taken), f"{choices[-1]}/{len(self.taken)}")
        self.taken.add(name)
        return name


def _records(layers: list[Layer], inputs: list[Input], names: _Names) -> list[Record]:
    current = {fed.tensor: fed.tensor for fed in inputs}
    if len(current) < len(inputs) or "" in names.taken:
        raise Error("two inputs have one name, or a blob has none")
    last_writers = {top: layer for layer in layers for top in layer.tops if top not in current}
    records = []
    for layer in layers:
        if unknown := [name for name in layer.bottoms if name not in current]:
            hint = suggestion(unknown[0], current, likeness=0.8) if len(current) > 1 else ""
            raise Error(f"the layer '{layer.name}' reads the blob '{unknown[0]}', which nothing before it makes{hint}")
        outputs = [
            top if last_writers.get(top) is layer else names.fresh(layer.name, f"{layer.name}:{port}")
            for port, top in enumerate(layer.tops)
        ]
        records.append(Record(layer.name, _op(layer), [current[name] for name in layer.bottoms], outputs, layer))
        current.update(zip(layer.tops, outputs, strict=True))
    return records


def _op(layer: Layer) -> str:
    """A Python layer is known by its class."""
    return layer.group("python_param").one("layer", layer.type) if layer.type == "Python" else layer.type


def _attach_weights(records: list[Record], stored: StoredLayers, names: _Names) -> list[Record]:
    """Have each layer read its weights, and return their records. One that has none may share another's."""
    weights, shared = [], dict[str, str]()
    unclaimed = {name: iter(namesakes) for name, namesakes in stored.items()}
    for record in records:
        layer: Layer = record.payload
        with about(f"the layer '{layer.name}'"):
            blobs = next(unclaimed.get(layer.name, iter(())), [])
            blobs = blobs or [written_blob(blob) for blob in layer.fields.all("blobs", Message)]
            tensors = [names.fresh(f"{layer.name}/blob{index}") for index in range(len(blobs))]
            weights += [Record(name, "Blob", [], [name], blob) for name, blob in zip(tensors, blobs, strict=True)]
            shared.update((key, name) for key, name in zip(layer.shared_names, tensors, strict=False) if key)
            record.inputs += tensors
    for record in records:
        if len(record.inputs) == len(record.payload.bottoms) and all(map(shared.get, record.payload.shared_names)):
            record.inputs += map(shared.__getitem__, record.payload.shared_names)
    return weights
