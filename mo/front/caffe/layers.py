"""The layers of a prototxt that Caffe would run for inference, in today's form whichever the file has."""

from __future__ import annotations

from dataclasses import dataclass

from mo.error import Error, about
from mo.front.caffe.prototxt import Message

# A V1 layer's type is its name in capitals with underscores between the words, but for these.
_V1_TYPES = {
    "ABSVAL": "AbsVal", "ARGMAX": "ArgMax", "BNLL": "BNLL", "HDF5_DATA": "HDF5Data", "HDF5_OUTPUT": "HDF5Output",
    "IM2COL": "Im2col", "LRN": "LRN", "MVN": "MVN", "RELU": "ReLU", "SOFTMAX_LOSS": "SoftmaxWithLoss", "TANH": "TanH",
}  # fmt: skip
# The fields of a layer that do not say what it computes. The last are those of Intel's and NVIDIA's forks.
_COMMON_FIELDS = {
    "name", "type", "bottom", "top", "phase", "include", "exclude", "param", "blobs", "loss_weight", "propagate_down",
    "blobs_lr", "weight_decay", "blob_share_mode",
    "engine", "debug", "forward_type", "backward_type", "forward_math", "backward_math", "cudnn_math_override",
}  # fmt: skip
_PHASES = {"TRAIN": 0, "TEST": 1}


@dataclass(eq=False)
class Layer:
    """`bottoms` and `tops` are the blobs that it reads and writes, and `fields` all that the prototxt says of it."""

    name: str
    type: str
    bottoms: list[str]
    tops: list[str]
    fields: Message

    def group(self, name: str) -> Message:
        """One block of its parameters, such as `input_param`."""
        return self.fields.one(name, Message())

    @property
    def stray_fields(self) -> Message:
        """Those that no layer of Caffe's has outside its `*_param` blocks: a fork's, or a slip."""
        stray = self.fields.keys() - _COMMON_FIELDS
        return Message((name, self.fields[name]) for name in sorted(stray) if not name.endswith("_param"))

    @property
    def shared_names(self) -> list[str]:
        """For each of its weights, the name under which layers share it. Most have none."""
        specs = self.fields.get("param", ())
        return [spec.one("name", "") if isinstance(spec, Message) else str(spec) for spec in specs]

    @property
    def is_training(self) -> bool:
        """Whether it is told to behave as in training, whatever the net does."""
        return self.fields.get("phase", ["TEST"])[-1] in ("TRAIN", _PHASES["TRAIN"])


def inference_layers(net: Message) -> list[Layer]:
    old, new = net.all("layers", Message), net.all("layer", Message)
    if old and new:
        raise Error("it has both 'layer' and the older 'layers', which Caffe does not allow")
    if any("layer" in fields for fields in old):
        raise Error("its layers are in the V0 form; rewrite it with Caffe's tool upgrade_net_proto_text")
    for name in sorted(net.keys() - {"layer", "layers"}):
        if any(isinstance(block, Message) and "top" in block for block in net[name]):
            raise Error(f"a layer begins with '{name}', where it needs 'layer'")
    stages, layers = set(net.one("state", Message()).all("stage", str)), []
    for position, fields in enumerate(old or new):
        with about(f"the layer '{fields.get('name', [position + 1])[0]}'"):
            if "layer" in fields or "layers" in fields:
                raise Error("another layer lies within it, so a closing brace is misplaced")
            if _is_included(fields, stages):
                layers.append(_layer(fields, is_old=bool(old)))
    return layers


def _layer(fields: Message, is_old: bool) -> Layer:
    kind, tops = str(fields.one("type", "")), fields.all("top", str)
    if not kind:
        raise Error("it has no type")
    if is_old and kind.isupper():
        kind = _V1_TYPES.get(kind) or kind.title().replace("_", "")
    return Layer(fields.one("name", "") or next(iter(tops), kind), kind, fields.all("bottom", str), tops, fields)


def _is_included(fields: Message, stages: set[str]) -> bool:
    include, exclude = fields.all("include", Message), fields.all("exclude", Message)
    if include and exclude:
        raise Error("it has both include and exclude rules")
    is_met = any(_meets(rule, stages) for rule in include or exclude)
    return is_met if include else not is_met


def _meets(rule: Message, stages: set[str]) -> bool:
    """Caffe loads a net for inference in the phase TEST, at level 0."""
    rule = rule.with_only("phase", "min_level", "max_level", "stage", "not_stage")
    return (
        all(phase in ("TEST", _PHASES["TEST"]) for phase in rule.get("phase", ()))
        and rule.one("min_level", 0) <= 0 <= rule.one("max_level", 0)
        and stages.issuperset(rule.all("stage", str))
        and stages.isdisjoint(rule.all("not_stage", str))
    )
