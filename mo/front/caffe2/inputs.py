"""Tells a net's inputs from its weights, and deduces what the ops allow of their shapes. The files state neither."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mo.error import Error
from mo.front.caffe2.arguments import arguments_of
from mo.front.caffe2.nets import Net, Op, free_blobs, ops_of, with_branches
from mo.front.common.source import Input, Record
from mo.graph.dim import Symbol
from mo.graph.types import BOOL, F32, F64, I32, I64, U8, DType

# The ops whose operands after the first are learned.
_LAYER = re.compile(
    r"(Int8)?(Conv(\dD|Relu|Transpose)?|FC(Transposed)?)|SpatialBN|AffineChannel|PRelu|(Instance|Group|Layer|RMS)Norm"
    r"|ElementwiseLinear|NormalizePlanarYUV|\w+Stylizer\w+"
)
_FILLED_TYPES: Mapping[str, DType] = {
    "GivenTensorIntFill": I32,
    "GivenTensorInt64Fill": I64,
    "GivenTensorByteStringToUInt8Fill": U8,
}


def fed_blobs(predict: Net, init: Net | None) -> dict[str, Op | None]:
    """The inputs in their order, each with the op of the init net that fills it only so that it exists."""
    ops, fills = ops_of(predict), {blob: op for op in (ops_of(init) if init else ()) for blob in op.message.output}
    free, ops = free_blobs(ops), with_branches(ops)
    layers = [op.message for op in ops if _LAYER.fullmatch(op.message.type)]
    learned = {blob: layer for layer in layers for blob in layer.input[1:]}
    if missing := [blob for blob in free if blob in learned and blob not in fills]:
        raise _without_weights(missing, learned[missing[0]], init)
    places = {blob: at for at, blob in reversed(list(enumerate([*predict.message.external_input, *free])))}
    candidates = sorted((blob for blob in free if blob not in learned), key=places.__getitem__)
    data, operated_on = _data_blobs(ops), {blob for op in ops for blob in op.message.input[:1]}

    def is_fed(blob: str) -> bool:
        if blob not in fills:
            return True
        sizes, is_zero = _filled(fills[blob])
        is_dummy = 0 in sizes or (is_zero and (sizes == [1, 1] or (sizes == [1] and blob in data)))
        return is_dummy or (blob == candidates[0] and blob in data)

    fed = list(filter(is_fed, candidates)) or [blob for blob in candidates if blob in operated_on][:1]
    return {blob: fills.get(blob) for blob in fed}


def _data_blobs(ops: Sequence[Op]) -> set[str]:
    """What layers and detectors work on, and what that is made from by one op after another."""
    found: set[str] = set()
    for message in (op.message for op in reversed(ops)):
        has_one_operand = len(message.input) == 1 or any(argument.name == "broadcast" for argument in message.arg)
        if _LAYER.fullmatch(message.type) or (has_one_operand and found.intersection(message.output)):
            found.update(message.input[:1])
        found.update(blob for port, blob in enumerate(message.input) if port in _AT_PORTS.get(message.type, ()))
    return found


def _without_weights(missing: list[str], layer: Any, init: Net | None) -> Error:
    if init is None:
        return Error("it is a Caffe2 net, and its weights are missing: put init_net.pb beside it, or give --init_net")
    more = f", nor {len(missing) - 1} more" if missing[1:] else ""
    name = layer.name or "".join(layer.output[:1])
    return Error(f"its init net has no weight '{missing[0]}' for node '{name}' ({layer.type}){more}")


def _filled(fill: Op) -> tuple[list[int], bool]:
    """The shape that an op fills, as far as it says, and whether with just one 0."""
    sizes: list[int] = next((argument.ints[:] for argument in fill.message.arg if argument.name == "shape"), [])
    if math.prod(sizes) != 1 or not fill.message.type.endswith("Fill"):
        return sizes, False
    given = arguments_of(fill)
    values = given.get("values", [given.get("value", 0)])
    return sizes, hasattr(values, "__len__") and list(values) == [0]


def _ints(value: Any) -> list[int]:
    return value if isinstance(value, list) and all(isinstance(entry, int) for entry in value) else []


class _Demand(NamedTuple):
    """What the readers of a tensor need it to be. A size that is open has a name."""

    sizes: tuple[int | str, ...]
    dtype: DType = F32


def _image(channels: int | str, rank: int = 2, is_last: bool = False, dtype: DType = F32) -> _Demand:
    spatial = ("length",) if rank == 1 else ("depth", "height", "width")[-rank:]
    return _Demand(("batch", *spatial, channels) if is_last else ("batch", channels, *spatial), dtype)


_IMAGE_INFO, _REGIONS = _Demand(("batch", 3)), _Demand(("regions", "?"))
# What ops need at these ports, whatever their arguments are.
_AT_PORTS: Mapping[str, Mapping[int, _Demand]] = {
    "BBoxTransform": {0: _REGIONS, 2: _IMAGE_INFO},
    "GenerateProposals": {2: _IMAGE_INFO},
    "GenerateProposalsCPP": {2: _IMAGE_INFO},
    "RoIAlign": {1: _REGIONS},
    "RoIPool": {1: _Demand(("regions", 5))},
    "PackedInt8BGRANHWCToNCHWCStylizerPreprocess": {0: _image(4, is_last=True, dtype=U8)},
}
# The types that ops need at these ports.
_TYPES: Mapping[str, Mapping[int, DType]] = {
    **{op: {1: I32} for op in ("Gather", "BatchGather", "BatchPermutation")},
    **{op: {0: BOOL} for op in ("Not", "Where", "Conditional", "If")},
    **{op: {0: BOOL, 1: BOOL} for op in ("And", "Or", "Xor")},
    "OneHot": {0: I64},
}
_KEEPS_SHAPE = re.compile(
    r"Abs|AffineChannel|Alias\w*|Cast|Clip|Copy\w*|Dropout|Elu|Ensure\w+|Exp|FloatToHalf|HalfToFloat|(Instance|Group)Norm"
    r"|Int8Quantize|Log|Negative|Normalize\w*|Pow|(Leaky|P)?ReluN?|Scale|Sigmoid|SpatialBN|Sqrt?|StopGradient|Tanh"
)
_JOINS = re.compile(r"Add|Sub|Mul|Div|Sum|Max|Min|Mean")
_KEEPS_CHANNELS = re.compile(r"(Max|Average|Lp)Pool(\dD)?|LRN|PadImage|ResizeNearest|Upsample\w+|ChannelShuffle|RoI\w+")
_PERMUTATIONS = {"NCHW2NHWC": lambda n: [0, *range(2, n), 1], "NHWC2NCHW": lambda n: [0, n - 1, *range(1, n - 1)]}


def deduce(fed: Mapping[str, Op | None], records: Sequence[Record]) -> list[Input]:
    """The inputs, with the rank and the channels that the ops force on them, or else without a shape."""
    stored = {name: record.payload for record in records if not record.inputs for name in record.outputs}
    demands: dict[str, _Demand] = {}
    for record in reversed(records):
        if record.inputs:
            weight = stored.get(record.inputs[1]) if record.inputs[1:] else None
            sizes = _filled(weight)[0] if weight else []
            later = demands.get("".join(record.outputs[:1]))
            for port, demand in _demands(record, arguments_of(record.payload), sizes, later).items():
                if port < len(record.inputs) and _tells_more(demand, demands.get(record.inputs[port])):
                    demands[record.inputs[port]] = demand
    typed = ((record.inputs, *entry) for record in records for entry in _TYPES.get(record.op, {}).items())
    types = {inputs[port]: dtype for inputs, port, dtype in typed if port < len(inputs)}
    return [_input(blob, fill, demands.get(blob), types.get(blob)) for blob, fill in fed.items()]


def _tells_more(new: _Demand, old: _Demand | None) -> bool:
    return old is None or sum(isinstance(n, int) for n in new.sizes) >= sum(isinstance(n, int) for n in old.sizes)


def _demands(record: Record, given: dict[str, Any], weight: list[int], later: _Demand | None) -> Mapping[int, _Demand]:
    """What a record needs of its inputs. `weight` is the shape of its second, and `later` is needed of its result."""
    op, is_last, found = record.op, given.get("order") == "NHWC", dict(_AT_PORTS.get(record.op, {}))
    if re.fullmatch(r"(Int8)?Conv(\dD|Relu|Transpose)?", op) and 3 <= len(weight) <= 5:
        groups = (_ints([given.get("group", 1)]) or [1])[0]
        channels = weight[0] if op.endswith("Transpose") else weight[-1 if is_last else 1] * groups
        found[0] = _image(channels, len(weight) - 2, is_last)
    elif op in ("FC", "Int8FC", "FCTransposed") and len(weight) == 2 and given.get("axis", 1) == 1:
        found[0] = _Demand(("batch", weight[op != "FCTransposed"]))
    elif _KEEPS_CHANNELS.fullmatch(op):
        rank = len(_ints(given.get("kernels"))) or 2
        is_image = later is not None and len(later.sizes) > 2
        found[0] = later if later and is_image else _image("channels", min(rank, 3), is_last)
    elif op in _PERMUTATIONS or op == "Transpose":
        sizes = later.sizes if later and len(later.sizes) > 2 else None
        order = _PERMUTATIONS[op](len(sizes or "NCHW")) if op in _PERMUTATIONS else _ints(given.get("axes"))
        if order and sorted(order) == list(range(len(order))):
            sizes = sizes if sizes and len(sizes) == len(order) else ("?",) * len(order)
            found[0] = _Demand(tuple(sizes[order.index(axis)] for axis in range(len(order))))
    elif later and (_KEEPS_SHAPE.fullmatch(op) or _JOINS.fullmatch(op)):
        is_alike = _JOINS.fullmatch(op) and not given.get("broadcast")
        found = dict.fromkeys(range(len(record.inputs) if is_alike else 1), later)
    elif later and op == "Concat" and not given.get("add_axis"):
        sizes = tuple("?" if isinstance(size, int) else size for size in later.sizes)
        found = dict.fromkeys(range(len(record.inputs)), _Demand(sizes))
    return found


def _input(blob: str, fill: Op | None, demand: _Demand | None, dtype: DType | None) -> Input:
    """An exporter that fills an input at its full size has told us that size."""
    others: Sequence[DType] = (
        (I32, I64) if dtype is I32 else (BOOL, I32, I64, F64) if dtype is None and demand is None else ()
    )
    if dtype is None:
        dtype = demand.dtype if demand else F32
    if fill is not None:
        sizes = _filled(fill)[0]
        if min(sizes, default=0) > 0 and math.prod(sizes) > 1:
            return Input(blob, _FILLED_TYPES.get(fill.message.type, dtype), tuple(sizes))
    if demand is None:
        return Input(blob, dtype, None, other_dtypes=others)
    open_sizes = (size if isinstance(size, str) or size > 0 else "?" for size in demand.sizes)
    return Input(blob, dtype, tuple(size if isinstance(size, int) else Symbol(size) for size in open_sizes))
