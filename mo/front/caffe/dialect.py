"""Finds a layer's translator, and gives it the layer's parameters as keywords."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from mo.error import Error, UnsupportedError
from mo.front.caffe.front_end import FRONT_END
from mo.front.caffe.layers import Layer
from mo.front.caffe.prototxt import Message, only, typed
from mo.front.caffe.sharing import SHARING
from mo.front.common.source import Dialect, Record
from mo.front.common.translation import Translation
from mo.front.common.translators import Translator, catalog_of
from mo.graph.port import Tensor
from mo.graph.types import F32
from mo.lowering.operands import cast, reshaped

# The blocks of parameters that are not named after their layer's type.
_BORROWED_GROUPS = {
    **dict.fromkeys(("Deconvolution", "Im2col", "ConvolutionDepthwise", "DepthwiseConvolution"), "convolution"),
    **dict.fromkeys(("LSTM", "RNN"), "recurrent"),
    "Normalize": "norm",
    "ReLU6": "relu",
}
# Parameters that choose an implementation, steer training or write files.
_BOOKKEEPING = {
    "engine", "force_nd_im2col", "stable_prod_grad", "moving_average_fraction", "debug_info", "share_in_parallel",
    "save_output_param", "visualize", "visualize_threshold", "save_file", "cudnn_convolution_algo_seeker",
}  # fmt: skip
_KINDS: dict[str, type] = {"int": int, "float": float, "bool": bool, "str": str, "Message": Message}


class CaffeDialect(Dialect):
    """`why_no_weights` ends the refusal of a layer that lacks them."""

    front_end = FRONT_END

    def __init__(self, why_no_weights: str) -> None:
        self.why_no_weights = why_no_weights

    def find(self, record: Record) -> Translator | None:
        if record.op == "Blob" and not isinstance(record.payload, Layer):
            return Translator("", record.op, 0, _blob)
        if record.op == SHARING:
            return Translator("", record.op, 0, _shared_data)
        if record.op.endswith("Loss") or record.op in ("Accuracy", "DetectionEvaluate"):
            return Translator("", record.op, 0, _refuse_training)
        found = catalog_of(FRONT_END.translators).find("", record.op, 0)
        return found and found._replace(function=_with_declared_types(found.function))

    def message(self, record: Record) -> Any:
        return record.payload.fields if isinstance(record.payload, Layer) else record.payload

    def attributes(self, record: Record) -> dict[str, Any]:
        """The fields of all the layer's `*_param` blocks, and any stray ones. One that repeats is a list."""
        if not isinstance(layer := record.payload, Layer):
            return {}
        groups = [layer.group(name) for name in layer.fields if name.endswith("_param") and _heeds(layer.type, name)]
        fields = {name: values for group in groups for name, values in group.items() if name not in _BOOKKEEPING}
        fields = layer.stray_fields | fields
        return {name: values[0] if len(values) == 1 else values for name, values in fields.items()}


@cache
def _heeds(kind: str, group: str) -> bool:
    """Caffe lets a layer carry the parameters of another type, which it ignores."""
    owner = group.removesuffix("_param").replace("_", "")
    if owner in (kind.lower(), _BORROWED_GROUPS.get(kind)):
        return True  # without importing all translators
    known = {op.lower() for _, op in catalog_of(FRONT_END.translators).entries} | {"loss", "transform", "recurrent"}
    return not {owner, kind.lower()} <= known


@cache
def _with_declared_types(function: Callable[..., Any]) -> Callable[..., Any]:
    """A translator whose signature stands in for Caffe's schema: it says which fields repeat, and their types."""

    def declared(name: str, value: Any) -> Any:
        annotation = function.__annotations__.get(name, "").removesuffix(" | None")
        kind = _KINDS.get(annotation.removeprefix("Sequence[").removesuffix("]"))
        if kind is None:
            return value
        values: list[Any] = [typed(name, item, kind) for item in (value if isinstance(value, list) else [value])]
        return values if annotation.startswith("Sequence") else only(name, values)

    @wraps(function)
    def call(b: Translation, /, *operands: Tensor, **parameters: Any) -> Any:
        return function(b, *operands, **{name: declared(name, value) for name, value in parameters.items()})

    return call


def _blob(b: Translation) -> Tensor:
    return cast(b, b.const(b.record.payload.read(), name=b.name), F32)


def _shared_data(b: Translation, written: Tensor, view: Tensor) -> Tensor:
    return reshaped(b, written, b.ShapeOf(view))


def _refuse_training(b: Translation, /, *operands: Tensor, **parameters: Any) -> Tensor:
    if not operands:
        raise Error("it has no bottom")
    scored = b.record.inputs[0]
    raise UnsupportedError(f"it serves training; convert the net's deploy prototxt, or cut it with --output {scored}")
