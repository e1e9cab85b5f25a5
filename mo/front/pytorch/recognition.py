"""Tells PyTorch's files and objects apart, without opening an archive or importing torch."""

from __future__ import annotations

import re

from mo.front.common.origin import Origin

EXPORT = 'torch.export.save(torch.export.export(model.eval(), example_inputs), "model.pt2")'
_REBUILD = f"build the model in Python, load the weights into it, and save it with\n  {EXPORT}"
TORCHSCRIPT = (
    "it is TorchScript, which torch.export has replaced. Export the module that it was made from, with\n"
    f"  {EXPORT}\nIf only the TorchScript is left, convert it to ONNX with torch.onnx.export(..., dynamo=False)"
)
_CHECKPOINT = f"it is a PyTorch checkpoint, which holds weights and no graph: {_REBUILD}"

_PEEK = 1 << 16
_FIRST_ENTRY = rb"(?s)PK\x03\x04.{26}[^/\0]*/(data/(weights|constants|sample_inputs|aotinductor)/|models/model\.json)"
_MARKS = (b"/archive_format", b"serialized_exported_program.json")
_PICKLED_TENSORS = rb"(?s)PK\x03\x04.{26}[^\0]*data\.pkl|\x80\x02\x8a\x0al\xfc\x9cF"


def is_pytorch(origin: Origin) -> bool:
    if origin.object is not None:
        return any(_is_torch_class(kind) for kind in type(origin.object).__mro__)
    if origin.data[:4].tobytes() != b"PK\3\4":
        return False
    ends = _ends(origin)
    return bool(re.match(_FIRST_ENTRY, ends)) or any(mark in ends for mark in _MARKS)


def advice(origin: Origin) -> str | None:
    """What to do with the other things that PyTorch's users call a model."""
    if origin.path and (origin.path / "config.json").is_file():
        return f"it is a Hugging Face folder, which holds weights and no graph: {_REBUILD}"
    if isinstance(origin.object, dict) and any(_is_torch_class(type(x), "Tensor") for x in origin.object.values()):
        return _CHECKPOINT
    ends = _ends(origin)
    if ends.startswith(b"PK\3\4") and (b"/constants.pkl" in ends or b"/code/__torch__" in ends):
        return TORCHSCRIPT
    return _CHECKPOINT if re.match(_PICKLED_TENSORS, ends) else None


def _is_torch_class(kind: type, *names: str) -> bool:
    return kind.__module__.partition(".")[0] == "torch" and kind.__name__ in (names or ("Module", "ExportedProgram"))


def _ends(origin: Origin) -> bytes:
    """A zip file names its first entry at its start, and all of them at its end."""
    return origin.data[:_PEEK].tobytes() + origin.data[-_PEEK:].tobytes()
