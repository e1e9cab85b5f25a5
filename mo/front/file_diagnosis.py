"""Says what a file is that cannot be read as a model, and what to do about it."""

from __future__ import annotations

import re

from mo.graph.types import Array

_PEEK = 4096
_EXPORT = "export the model with torch.export, or to ONNX"
_UNPACK = "unpack it first"
# What a download or a checkout leaves in place of the file that was wanted.
_STAND_INS = {
    rb"version https://(git-lfs|hawser)": "it is a Git LFS pointer, not the file; fetch that with `git lfs pull`",
    rb"(/|\.\./)*(\.git)?/annex/objects/": "it is a git-annex pointer; fetch the file itself with `git annex get`",
    rb"(?is)\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body)\b": (
        "it is a web page (HTML); download the file itself, by its raw or download link"
    ),
}
_OTHER_FORMATS = {
    rb"\x80[\x02-\x05]": f"it is a pickle, which is never loaded; {_EXPORT}",
    rb"PK\x03\x04": f"it is a zip archive; {_UNPACK}",
    rb"(?s)\x1f\x8b|BZh\d|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf|.{257}ustar": f"it is an archive; {_UNPACK}",
    rb'(?s).{4}\0{4}\{\s*"': f"it is a safetensors file, which holds weights and no graph; {_EXPORT}",
    rb"GGUF": f"it is a GGUF file; {_EXPORT}",
    rb"\x93NUMPY": "it is a numpy array, not a model",
    rb"\x89PNG|\xff\xd8\xff": "it is an image, not a model",
    rb'\s*[{\[]\s*["{]': "it is JSON, not a model",
    rb"\0+\Z": "it begins with nothing but zeros, so it is damaged or was not downloaded in full",
}


def stand_in(data: Array) -> str | None:
    """What was left in place of the file, if anything was."""
    return first_match(_STAND_INS, data) if data.size else "it is empty (0 bytes)"


def identify(data: Array) -> str | None:
    """What a file is that no front end has advice on."""
    return first_match(_OTHER_FORMATS, data) or _as_text(data)


def first_match(kinds: dict[bytes, str], data: Array) -> str | None:
    """The text for the first pattern that the file begins with."""
    head = data[:_PEEK].tobytes().removeprefix(b"\xef\xbb\xbf")
    return next((kind for pattern, kind in kinds.items() if re.match(pattern, head)), None)


def _as_text(data: Array) -> str | None:
    head = data[:_PEEK].tobytes().strip()
    if re.fullmatch(rb"[\s -~]{8,}", head) and not head.startswith(b"<"):
        return f"it is text, not a model: it begins {head[:40].decode()!r}"
    return None
