"""Finds ops by name."""

from __future__ import annotations

from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache

from mo.error import Error
from mo.ops.definition import BUILT_IN, Op
from mo.plugins import submodules
from mo.wording import suggestion

# The modules that only give the Model Optimizer's extensions their import paths.
_IMPORT_PATHS = ("broadcast", "concat", "const", "op", "reshape", "result", "shape", "squeeze", "strided_slice",
                 "unsqueeze")  # fmt: skip
# OpenVINO's other public ops. An IR that is read may hold them, as layers that pass through.
_WITHOUT_CLASS = """
    BatchToSpace BinaryConvolution Bucketize CTCGreedyDecoder CTCGreedyDecoderSeqLen CTCLoss Col2Im ConvertLike
    ConvertPromoteTypes DeformablePSROIPooling EmbeddingBagOffsets EmbeddingBagOffsetsSum EmbeddingBagPacked
    EmbeddingBagPackedSum EmbeddingSegmentsSum ExtractImagePatches Eye FakeConvert GRN GRUCell GatherTree I420toBGR
    ISTFT LSTMCell Multinomial NV12toBGR RNNCell RegionYolo ReorgYolo Roll STFT ScatterUpdate SearchSorted
    SegmentMax ShuffleChannels SliceScatter SpaceToBatch SparseFillEmptyRows StridedSlice StringTensorPack
    StringTensorUnpack TensorIterator
"""

# The ops of the extensions of the conversion that this thread is running.
USER_OPS: ContextVar[dict[str, type[Op]] | None] = ContextVar("USER_OPS", default=None)


class UnknownOpError(Error, AttributeError):
    """Ops are the builder's attributes, so `hasattr(b, name)` must take this for a no."""


@cache
def built_in_ops() -> dict[str, type[Op]]:
    """Our ops, by their names in the IR and in patterns."""
    submodules("mo.ops", (*_IMPORT_PATHS, "stubs"))
    return BUILT_IN


def find_op_class(name: str) -> type[Op] | None:
    return built_in_ops().get(name)


def op_class(name: str) -> type[Op]:
    found = find_op_class(name)
    if found is None:
        hint = suggestion(name, (op.type for op in built_in_ops().values()))
        raise UnknownOpError(f"there is no op named '{name}'{hint}")
    return found


def distinct_type(name: str, version: str) -> str:
    """The type of an op that is not ours. A namesake of ours shows its version, so that no rule mistakes it."""
    ours = find_op_class(name)
    return f"{name}-{version.removeprefix('opset')}" if ours and not ours.only_written else name


def check_op_name(name: str) -> None:
    """Refuse a name that no node can have: neither OpenVINO's op, in any version, nor a declared one."""
    stem, _, version = name.rpartition("-")
    if (stem if version.isdecimal() else name) in built_in_ops():
        return
    known = {*_WITHOUT_CLASS.split(), *(named for op in _declared(Op) for named in (op.type, op.op))}
    if name not in known:
        hint = suggestion(name, sorted(known), most=2) or "; a custom op needs a subclass of Op"
        raise Error(f"there is no op named '{name}'{hint}")


def _declared(base: type[Op]) -> Iterator[type[Op]]:
    for op in base.__subclasses__():
        if not op.is_family:
            yield op
        yield from _declared(op)
